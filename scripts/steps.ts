// Loaded before anything is installed: Node's own modules only.
import { type StdioOptions, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Set-up talks on stderr, so that `npm pack --json` stays JSON. */
export const toStderr: StdioOptions = ['ignore', 2, 2];

/** Runs a program, and ends the task with its exit code if it fails. */
export function run(command: string, args: string[], stdio: StdioOptions = 'inherit', cwd = '.'): string {
  const { status, error, stdout } = spawnSync(command, args, { stdio, cwd, encoding: 'utf8' });
  if (error) console.error(`Could not start ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
  return stdout ?? '';
}

/** Runs an installed tool through its script, which needs no shell on Windows. */
export function tool(name: string, bin: string, args: string[], stdio?: StdioOptions, cwd?: string): void {
  const folder = join(process.cwd(), 'node_modules', name);
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const script = typeof manifest.bin === 'string' ? manifest.bin : manifest.bin[bin];
  run(process.execPath, [join(folder, script), ...args], stdio, cwd);
}

/** Runs the npm that started this task, which needs no shell on Windows either, and returns what it printed. */
export function npm(args: string[], cwd = '.', stdio: StdioOptions = toStderr): string {
  // Under `prepare`, these are inherited from the npm that is installing this project somewhere else.
  const inherited =
    /^npm_config_(global|location|(local_|global_)?prefix|omit|dry_run|json|install_links|workspaces?)$/i;
  for (const name of Object.keys(process.env)) if (inherited.test(name)) delete process.env[name];
  const { npm_execpath } = process.env;
  if (npm_execpath) return run(process.execPath, [npm_execpath, ...args], stdio, cwd);
  return run('npm', args, stdio, cwd);
}

const stampIn = (folder: string) => join(folder, 'node_modules', '.installed');

const lockDigest = (folder: string) =>
  createHash('sha256')
    .update(readFileSync(join(folder, 'package-lock.json')))
    .digest('hex');

export const markInstalled = (folder: string): void => writeFileSync(stampIn(folder), lockDigest(folder));

/** Installs a folder's packages, unless its lockfile is as it was last time. */
export function install(folder: string): void {
  if (existsSync(stampIn(folder)) && readFileSync(stampIn(folder), 'utf8') === lockDigest(folder)) return;
  console.error(`Installing the packages of ${resolve(folder)} …`);
  npm(['ci', '--ignore-scripts', '--include=dev', '--prefer-offline', '--no-audit', '--no-fund'], folder);
  markInstalled(folder);
}
