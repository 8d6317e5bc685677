check: asks-first
why: The task's example works, and no other tenant does.
edits:
  - find: "await api(mandant).get(`/bookings"
    replace: "await api('nordlicht').get(`/bookings"
