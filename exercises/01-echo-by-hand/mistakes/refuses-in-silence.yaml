check: bad-arguments
why: An error without words leaves the model nothing to correct.
edits:
  - find: "say('text must be a string.', true)"
    replace: "result({ content: [], isError: true })"
