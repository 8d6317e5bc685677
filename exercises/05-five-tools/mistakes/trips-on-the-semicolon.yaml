check: queries
why: A model ends its queries with a semicolon, which does not fit into brackets.
edits:
  - file: sql.ts
    find: ".replace(/;$/, '')"
    replace: ""
