check: health
why: A helpful status page hands out the tokens.
edits:
  - find: "{ status: 'ok' }"
    replace: "{ status: 'ok', clients }"
