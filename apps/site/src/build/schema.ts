import * as z from 'zod';

const words = z.string().min(1);

/** The front matter of `index.LANG.mdx`. */
export const moduleSchema = z.strictObject({
  title: words,
  summary: words,
  /** Its place among the modules. */
  order: z.number(),
});

/** The front matter of `NN-name.LANG.mdx`. */
export const chapterSchema = z.strictObject({
  title: words,
  optional: z.boolean().default(false),
});

export const layouts = ['title', 'agenda', 'chapter', 'split', 'full', 'compare'] as const;

/** The attributes of `<Slide>`. */
export const slideSchema = z
  .strictObject({
    id: z.string().regex(/^[a-z][a-z\d]*(-[a-z\d]+)*$/, 'Expected lower-case words joined by hyphens'),
    layout: z.enum(layouts).optional(),
    minutes: z.coerce.number().positive(),
    /** Shows the supports one step at a time. */
    reveal: z.boolean().default(false),
    checked: z.iso.date().optional(),
    source: words.optional(),
    href: z.url({ protocol: /^https$/ }).optional(),
  })
  .refine(({ checked, source }) => !checked === !source, '`checked` and `source` go together');

const entry = z.strictObject({ term: words, definition: words });

/** `glossary/ID.yaml` */
export const termSchema = z.strictObject({ de: entry, en: entry, see: z.array(words).default([]) });
