// Stripping a few files with code that has not run before takes longer than loading them, and most have not changed.
import { readFileSync, writeFileSync } from 'node:fs';
import nodeModule from 'node:module';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';

/** Longer than the names of Node's own entries. Two paths may share one, since an entry holds its whole text. */
const entryName = (path: string) => crc32(path).toString(16).padStart(10, '0');

/** What `strip` makes of a file's text, kept in the compile cache where there is one. */
export function stripCached(path: string, text: string, strip: (text: string) => string): string {
  const folder = nodeModule.getCompileCacheDir?.();
  if (!folder) return strip(text);
  const entry = join(folder, entryName(path));
  try {
    const [known, code] = JSON.parse(readFileSync(entry, 'utf8'));
    if (known === text) return code;
  } catch {
    // There is none yet, or half of one.
  }
  const code = strip(text);
  try {
    writeFileSync(entry, JSON.stringify([text, code]), { mode: 0o600 });
  } catch {
    // A sandbox may only read its cache.
  }
  return code;
}
