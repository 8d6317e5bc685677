check: times-out
why: A service that stalls in the middle of its answer holds up the conversation.
edits:
  - file: weather.ts
    find: "const response = await fetch(url, { signal });"
    replace: |-
      const headers = new AbortController();
      const abort = () => headers.abort();
      signal.addEventListener('abort', abort);
      const response = await fetch(url, { signal: headers.signal });
      signal.removeEventListener('abort', abort);
