import { defineCollection } from 'astro:content';
import { pathToFileURL } from 'node:url';
import { paths } from 'virtual:paths';
import { glob } from 'astro/loaders';
import { termSchema } from './build/schema.ts';

export const collections = {
  glossary: defineCollection({
    loader: glob({ base: pathToFileURL(paths.glossary), pattern: '*.yaml' }),
    schema: termSchema,
  }),
};
