import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { deadLinks, withRelativeAddresses } from './portable.ts';
import { writeSearchIndex } from './search.ts';

/** What follows Astro's build. A preview is not `whole`: it has no search, and links to modules that it lacks. */
export async function finishSite(dir: URL, whole: boolean): Promise<void> {
  const folder = fileURLToPath(dir);
  const find = (pattern: string) => globSync(pattern, { cwd: folder }).map((file) => file.replaceAll('\\', '/'));
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  const files = new Map(find('**/*.*').map((file) => [file, file.endsWith('.html') ? read(file) : '']));
  // The 404 page is shown at any depth, so it finds the root by itself.
  const pages = [...files].filter(([file]) => file.endsWith('index.html'));
  for (const [page, html] of pages) writeFileSync(join(folder, page), withRelativeAddresses(html, page));
  if (!whole) return;
  const dead = deadLinks(files);
  if (dead.length > 0) throw new Error(`\n${dead.join('\n')}\n`);
  await writeSearchIndex(folder, pages);
  // Pagefind's own dialogs, which the site does not use.
  for (const file of find('pagefind/pagefind-*{ui,highlight}.*')) rmSync(join(folder, file));
  for (const file of find('**/*.js')) writeFileSync(join(folder, `${file}.gz`), gzipSync(read(file), { level: 9 }));
}
