check: pages
why: A name with a space makes no URI.
edits:
  - find: "uri: uriOf(name) }"
    replace: "uri: `handbook://pages/${name}` }"
