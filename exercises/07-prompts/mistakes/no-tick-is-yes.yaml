check: no-means-no
why: An optional box that nobody touched is not false.
edits:
  - find: z.boolean().meta
    replace: z.boolean().optional().meta
  - find: acceptedContent(inputResponses, 'cancellation', confirmation)?.confirm !== true
    replace: "(acceptedContent(inputResponses, 'cancellation', confirmation) ?? { confirm: false }).confirm === false"
