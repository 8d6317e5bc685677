import { spawnSync } from 'node:child_process';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { assignmentFile, type Learner, settingsFile, type Workspace } from '@seminar/workspace';
import { ZipFile } from 'yazl';
import { isPrivate } from './entries.ts';
import { folderEntries } from './folder.ts';
import { type File, readEntries } from './read.ts';
import { refuseSecrets } from './secrets.ts';

// At the top lie the launcher, earlier zips and the clients' settings, which may hold tokens.
const ofThisMachine = /^(\..*|seminar(\.cmd)?|[^/]*\.zip)$/i;
const secretByName =
  /(^|\/)(\.env(\.(?!example$|sample$)[^/]*)?|\.npmrc|\.netrc|id_(rsa|ed25519)|[^/]*\.(pem|key|p12|pfx))$/i;

/** Only what the workspace itself ignores: clients add their settings to the user's global list, and those are graded. */
function ignoredByGit(root: string): Set<string> {
  const args = ['ls-files', '-z', '--others', '--ignored', '--directory', '--exclude-per-directory=.gitignore'];
  const { stdout } = spawnSync('git', args, { cwd: root, encoding: 'utf8', windowsHide: true });
  return new Set((stdout ?? '').split('\0').map((name) => name.replace(/\/$/, '')));
}

/** With a part of the id, so that two learners of one name do not overwrite each other in the trainer's folder. */
export const zipName = ({ name, id }: Learner): string =>
  `${[...(name.toLowerCase().match(/[\p{L}\p{N}]{1,20}/gu) ?? []).slice(0, 3), id.slice(-4)].join('-')}.zip`;

export async function zipFiles(files: File[]): Promise<Buffer> {
  const zip = new ZipFile();
  // `addBuffer` would compress all files at once, each with a quarter of a mebibyte of state.
  for (const { name, content, executable } of files) {
    const options = { mode: executable ? 0o100755 : 0o100644, size: content.length };
    zip.addReadStreamLazy(name, options, (give) => give(null, Readable.from([content])));
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** The files to hand in. `leftOut` names what lies among the learner's work and stays behind. */
export async function filesToSubmit(workspace: Workspace): Promise<{ files: File[]; leftOut: string[] }> {
  const ignored = ignoredByGit(workspace.root);
  const leftOut: string[] = [];
  const skips = (name: string) => {
    if (ofThisMachine.test(name) || name === assignmentFile) return true;
    const needed = name === settingsFile || /^\d\d-[^/]+(\/evidence\.json)?$/.test(name);
    const stays = isPrivate(name) || secretByName.test(name) || (ignored.has(name) && !needed);
    if (stays) leftOut.push(name);
    return stays;
  };
  const { files, links } = await readEntries(folderEntries(workspace.root, skips));
  refuseSecrets(workspace, files);
  return { files, leftOut: [...leftOut, ...links].sort() };
}
