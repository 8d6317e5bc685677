check: queries
why: A comment at the end of a query runs on over whatever is put behind it.
edits:
  - file: sql.ts
    find: '\n) LIMIT'
    replace: ") LIMIT"
