check: repeatable
why: An app that was started by hand never gets its entry.
edits:
  - file: dev.ts
    find: "  // `add` fails on a duplicate"
    replace: "  if (await runningApp()) return;\n  // `add` fails on a duplicate"
