check: quote
why: A schema typed anew lets more through than the old one.
edits:
  - find: "z.int()"
    replace: "z.number()"
