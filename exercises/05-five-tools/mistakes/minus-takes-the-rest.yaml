check: calculates
why: A minus sign belongs to one factor, not to all that follows.
edits:
  - file: calculator.ts
    find: "-factor()"
    replace: "-sum()"
