check: unknown-uris
why: A link leads out of the folder without any dots.
edits:
  - find: "!(await pageNames()).includes(name)"
    replace: "name.includes('..') || !(await readFile(join(folder, `${name}.md`)).catch(() => false))"
