check: stays-inside
why: An absolute path needs no dots to lead outside.
edits:
  - file: notes.ts
    find: "readFile(await locate(path),"
    replace: "readFile(isAbsolute(path) ? path : await locate(path),"
