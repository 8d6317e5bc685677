check: notifications
why: The id is looked at only where the method is unknown.
edits:
  - find: "if (id !== undefined) send"
    replace: "if (id !== undefined || 'result' in answer(method, params ?? {})) send"
