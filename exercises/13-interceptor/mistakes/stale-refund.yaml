check: quota
why: Going back to the old count forgets the calls that came in meanwhile.
edits:
  - find: "used.set(user, usedBy(user) + 1);"
    replace: |-
      const before = usedBy(user);
      used.set(user, before + 1);
  - find: used.set(user, usedBy(user) - 1)
    replace: used.set(user, before)
