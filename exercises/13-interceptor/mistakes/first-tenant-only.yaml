check: allowed
why: A grant may list several tenants.
edits:
  - file: server.ts
    find: "!grant.tenants.includes(String(mandant))"
    replace: "grant.tenants[0] !== mandant"
