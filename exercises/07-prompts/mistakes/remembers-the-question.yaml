check: no-means-no
why: After one no, the user is never asked about that booking again.
edits:
  - find: "function createServer() {"
    replace: "const asked = new Set<number>();\n\nfunction createServer() {"
  - find: "if (inputResponse(inputResponses, 'cancellation').kind === 'missing') {"
    replace: "if (!asked.has(id) && asked.add(id)) {"
