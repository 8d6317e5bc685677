import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { Failure } from '@seminar/text';
import { fromBufferPromise, type Entry as ZipEntry, type ZipFile } from 'yauzl';
import { type Entry, isPrivate, limits, tooDeep, tooManyFiles } from './entries.ts';
import { badName, damagedZip, leadsOut, longName } from './problems.ts';

function refuse(error: unknown): never {
  if (error instanceof Failure) throw error;
  const { message } = error as Error;
  const outside = /^(?:absolute path|invalid relative path): (.*)/s.exec(message)?.[1];
  throw new Failure(outside === undefined ? damagedZip(message) : leadsOut(outside));
}

/** yauzl stops an entry that unpacks to more than it declared, so the declared sizes can be trusted. */
async function unpack(zip: ZipFile, entry: ZipEntry): Promise<Buffer> {
  const content = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(content) !== entry.crc32) throw new Error(`wrong checksum: ${entry.fileName}`);
  return content;
}

async function list(bytes: Buffer): Promise<Entry[]> {
  const zip = await fromBufferPromise(bytes);
  if (zip.entryCount > limits.entries) throw tooManyFiles();
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) {
    const name = posix.normalize(entry.fileName);
    if (name.endsWith('/') || isPrivate(name)) continue;
    if (name.length > limits.nameLength) throw new Failure(longName(name, limits.nameLength));
    if (/\p{Cc}/u.test(name)) throw new Failure(badName(name));
    if (name.split('/').length > limits.depth + 1) throw tooDeep();
    const mode = entry.externalFileAttributes >>> 16;
    const isLink = (mode & 0o170000) === 0o120000;
    entries.push({
      name,
      // Entries may share their packed bytes, and unpacking those takes time even when little comes of it.
      size: Math.max(entry.uncompressedSize, entry.compressedSize),
      executable: (mode & 0o100) > 0,
      ...(!isLink && { read: () => unpack(zip, entry).catch(refuse) }),
    });
  }
  return entries;
}

export const zipEntries = (bytes: Buffer): Promise<Entry[]> => list(bytes).catch(refuse);
