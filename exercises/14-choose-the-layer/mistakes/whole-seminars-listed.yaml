check: find
why: What the definitions save, every answer spends again.
edits:
  - find: ".map(brief)"
    replace: ""
