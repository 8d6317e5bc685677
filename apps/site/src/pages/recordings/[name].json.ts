// What the playground replays.
import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { paths } from 'virtual:paths';
import type { APIRoute } from 'astro';

export const getStaticPaths = () =>
  globSync('*.json', { cwd: paths.playground }).map((file) => ({ params: { name: basename(file, '.json') } }));

export const GET: APIRoute = ({ params }) =>
  new Response(readFileSync(join(paths.playground, `${params.name}.json`), 'utf8'));
