check: rate-limit
why: The count starts again, but the window never does.
edits:
  - find: "  window.requests += 1;"
    replace: "  if (window.endsAt <= now) window.requests = 0;\n  window.requests += 1;"
  - find: "!window || window.endsAt <= now"
    replace: "!window"
