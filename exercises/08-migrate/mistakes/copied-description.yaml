check: whoami
why: The second tool began as a copy of the first.
edits:
  - find: "Tells the name of the client that is calling."
    replace: "Works out the price of some seats in a seminar."
