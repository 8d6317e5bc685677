// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the clients' own syntax for variables
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, writeFiles } from '@seminar/runtime/testing';
import { expect, test, vi } from 'vitest';
import { readConfigFile, readRegistrations, resolveRegistration } from '../src/index.ts';

vi.mock('node:fs', { spy: true });

const node = { command: 'node', args: ['s.js'] };
const servers = (entry = node) => ({ mcpServers: { seminar: entry } });

/** A home with a git repository `kurs`. `files` may depend on the repository's path. */
function machine(files) {
  const HOME = folderWith({ 'kurs/.git/HEAD': '', 'kurs/sub/file': '' });
  const root = join(HOME, 'kurs');
  writeFiles(HOME, typeof files === 'function' ? files(root) : files);
  const read = (cwd = root) => readRegistrations(cwd, { HOME });
  const listed = (cwd) =>
    read(cwd).registrations.map(({ scope, applies, approval }) => `${scope} ${applies ? approval : 'elsewhere'}`);
  return { HOME, root, read, listed };
}

test("Claude Code's entries come in its order of precedence, also from a subfolder and a worktree", () => {
  const { HOME, root, listed } = machine((root) => ({
    '.claude.json': { ...servers(), projects: { '/other': servers(), [root]: servers() } },
    'kurs/.mcp.json': servers(),
    'tree/.git': `gitdir: ${join(root, '.git/worktrees/tree')}\n`,
  }));
  expect(listed(join(root, 'sub'))).toEqual(['local approved', 'user approved', 'project pending', 'local elsewhere']);
  expect(listed(join(HOME, 'tree'))).toEqual(['local approved', 'user approved', 'local elsewhere']);
  writeFiles(root, { '.claude/settings.local.json': { enabledMcpjsonServers: ['seminar'] } });
  expect(listed()).toEqual(['local approved', 'project approved', 'user approved', 'local elsewhere']);
});

test.each([
  [{ enableAllProjectMcpServers: true }, 'approved'],
  [{ enabledMcpjsonServers: ['other'] }, 'pending'],
  [{ enableAllProjectMcpServers: true, disabledMcpjsonServers: ['seminar'] }, 'rejected'],
  [{ enabledMcpjsonServers: ['seminar'], disabledMcpServers: ['seminar'] }, 'rejected'],
])('%j leaves a project server %s', (project, approval) => {
  const { listed } = machine((root) => ({
    '.claude.json': { projects: { [root]: project } },
    'kurs/.mcp.json': servers(),
  }));
  expect(listed()).toEqual([`project ${approval}`]);
});

test.each([
  [true, '{"enabledMcpjsonServers": ["seminar"]}', 'approved'],
  [false, '{"enabledMcpjsonServers": ["seminar"]}', 'pending'],
  [false, '{"disabledMcpjsonServers": ["seminar"]}', 'rejected'],
  [true, '{"enabledMcpjsonServers": ["seminar"]} // ours', 'pending'],
])('with trust %s, the shared settings %s leave a project server %s', (hasTrustDialogAccepted, settings, approval) => {
  const { listed } = machine((root) => ({
    '.claude.json': { projects: { [root]: { hasTrustDialogAccepted } } },
    'kurs/.claude/settings.json': settings,
    'kurs/.mcp.json': servers(),
  }));
  expect(listed()).toEqual([`project ${approval}`]);
});

test('Codex and Gemini CLI wait for the folder to be trusted', () => {
  const { HOME, root, listed } = machine({
    'kurs/.codex/config.toml': '[mcp_servers.a]\ncommand = "node"\n[mcp_servers.b]\ncommand = "node"\nenabled = false',
    'kurs/.gemini/settings.json': `// mine\n${JSON.stringify(servers())}`,
  });
  expect(listed()).toEqual(['project pending', 'project pending', 'project pending']);
  writeFiles(HOME, {
    '.codex/config.toml': `[projects.${JSON.stringify(root)}]\ntrust_level = "trusted"`,
    '.gemini/trustedFolders.json': { [HOME]: 'TRUST_FOLDER' },
  });
  expect(listed()).toEqual(['project approved', 'project rejected', 'project approved']);
});

const json = JSON.stringify(servers(), null, 2);

test.each([
  ['kurs/.mcp.json', 'config-utf16', Buffer.from(`\ufeff${json}`, 'utf16le')],
  ['kurs/.mcp.json', 'config-trailing-comma', json.replace('"s.js"', '"s.js",')],
  ['kurs/.mcp.json', 'config-comment', `// mine\n${json}`],
  ['kurs/.mcp.json', 'config-syntax', json.replace('s.js', 'C:\\kurs')],
  ['kurs/.mcp.json', 'config-syntax', '['.repeat(100_000)],
  ['kurs/.mcp.json', 'config-wrong-key', { servers: { seminar: node } }],
  ['kurs/.mcp.json', 'config-wrong-key', { seminar: node }],
  ['kurs/.mcp.json', 'config-wrong-type', servers({ ...node, type: 'local' })],
  ['kurs/.mcp.json', 'config-wrong-type', servers({ url: 'http://127.0.0.1:1/mcp' })],
  ['kurs/.mcp.json', 'config-bad-field', servers({ ...node, args: 's.js' })],
  ['kurs/.mcp.json', 'config-bad-field', servers({ ...node, env: { PORT: 1 } })],
  ['kurs/.mcp.json', 'config-bad-field', servers(null)],
  ['.gemini/settings.json', 'config-bom', `\ufeff${json}`],
  ['.codex/config.toml', 'config-syntax', 'token = "secret'],
  ['.codex/config.toml', 'config-wrong-key', '[mcpServers.seminar]\ncommand = "node"'],
  ['.codex/config.toml', 'config-wrong-type', '[mcp_servers.a]\ncommand = "node"\nurl = "http://127.0.0.1:1"'],
  ['.config/Claude/claude_desktop_config.json', 'config-wrong-type', servers({ url: 'http://127.0.0.1:1/mcp' })],
])('%s: %s (%#)', (name, cause, content) => {
  const { HOME, read } = machine({ [name]: content });
  const expected = { registrations: [], problems: [{ cause, file: join(HOME, name) }] };
  expect(read()).toMatchObject(expected);
  expect(readConfigFile(join(HOME, name), { HOME })).toMatchObject(expected);
  expect(JSON.stringify(read())).not.toContain('secret');
});

test.each(['.mcp.json', '.cursor/mcp.json', '.codex/config.toml'])(
  "one %s is read without its parent folder's",
  (name) => {
    const content = name.endsWith('.toml') ? '[mcp_servers.seminar]\ncommand = "node"' : servers();
    const { HOME, root } = machine({ [`kurs/${name}`]: content, [`kurs/sub/${name}`]: content });
    const file = join(root, 'sub', name);
    readFileSync.mockClear();
    expect(readConfigFile(file, { HOME }).registrations).toMatchObject([{ file, scope: 'project' }]);
    expect(new Set(readFileSync.mock.calls.map(([path]) => path))).toEqual(new Set([file]));
  },
);

test('a broken entry hides no other, and a BOM with CRLF is fine for Claude Code', () => {
  const text = JSON.stringify({ mcpServers: { broken: {}, seminar: node } }, null, 2).replaceAll('\n', '\r\n');
  const { HOME } = machine({ 'any.json': `\ufeff${text}` });
  expect(readConfigFile(join(HOME, 'any.json'), {})).toMatchObject({
    registrations: [{ client: 'claude', name: 'seminar', entry: { ...node, env: {} } }],
    problems: [{ server: 'broken' }],
  });
});

function resolved(name, content) {
  const { root, read } = machine({ [name]: content });
  return {
    root,
    ...resolveRegistration(read().registrations[0], root, { A: 'a', PATH: '/bin', CLAUDE_PROJECT_DIR: '/x' }),
  };
}

test.each([
  ['kurs/.mcp.json', ['a', '$A', 'b', '${C}', '${env:A}'], ['C'], ''],
  ['.gemini/settings.json', ['a', 'a', 'b', '${C}', '${env:A}'], ['C', 'env:A'], 'sub'],
  ['kurs/.cursor/mcp.json', ['${A}', '$A', '${B:-b}', '${C}', 'a'], [], 'sub'],
])('%s expands variables and finds its folder as its client does', (name, args, unset, folder) => {
  const entry = { command: 'node', args: ['${A}', '$A', '${B:-b}', '${C}', '${env:A}'], cwd: 'sub' };
  const { root, ...server } = resolved(name, servers(entry));
  expect(server).toMatchObject({ args, unset, cwd: join(root, folder), env: { A: 'a' } });
});

test('Claude Code does not expand its project folder', () => {
  expect(resolved('kurs/.mcp.json', servers({ command: '${CLAUDE_PROJECT_DIR}/s' })).unset).toEqual([
    'CLAUDE_PROJECT_DIR',
  ]);
});

test('Codex expands nothing, and passes on only what it is told to', () => {
  const toml = (lines) => resolved('.codex/config.toml', `[mcp_servers.seminar]\n${lines}`);
  expect(toml('command = "node"\nenv = { B = "${A}" }').env).toEqual({ PATH: '/bin', B: '${A}' });
  expect(toml('command = "node"\nenv_vars = ["A"]').env).toEqual({ PATH: '/bin', A: 'a' });
  expect(toml('url = "http://127.0.0.1:1"\nbearer_token_env_var = "A"\nenv_http_headers = { X = "B" }')).toMatchObject({
    headers: { Authorization: 'Bearer a' },
    unset: ['B'],
  });
});
