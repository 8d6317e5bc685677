import { clients } from '@seminar/evidence';
import { type Text, verbatim } from '@seminar/text';
import { claudeMissing, installClaude } from '../programs.ts';
import { maxTrialSeconds } from '../run.ts';
import { isOlder, type ReadinessFinding } from './finding.ts';
import type { Program, Trials } from './observe.ts';

export const oldestNode = '20.19.0';

/** The clients that the course's tests drive. */
export const testedClients = {
  claude: { tested: '2.1.358', install: installClaude },
  codex: { tested: '0.177.4', install: '`npm install -g @openai/codex`' },
  gemini: { tested: '0.72.0', install: '`npm install -g @google/gemini-cli`' },
};

export function judgeNode(version: string): ReadinessFinding {
  if (!isOlder(version, oldestNode)) return { id: 'node', status: 'ok', message: verbatim(`Node.js ${version}`) };
  return {
    id: 'node',
    status: 'error',
    cause: 'node-too-old',
    message: {
      de: `Node.js ${version} ist zu alt; der Kurs braucht mindestens ${oldestNode}.`,
      en: `Node.js ${version} is too old; the course needs ${oldestNode} or later.`,
    },
    fix: {
      de: 'Installiere die aktuelle LTS-Version von https://nodejs.org.',
      en: 'Install the current LTS version from https://nodejs.org.',
    },
  };
}

const doesNotStart = (title: string, name: string): Text => ({
  de: `${title} liegt im PATH, aber \`${name} --version\` nennt innerhalb von ${maxTrialSeconds} s keine Version.`,
  en: `${title} is on the PATH, but \`${name} --version\` gives no version within ${maxTrialSeconds} s.`,
});

export function judgeGit(git: Program): ReadinessFinding {
  if (typeof git === 'object') return { id: 'git', status: 'ok', message: verbatim(`git ${git.version}`) };
  const missing = {
    de: 'git fehlt. Ohne Repository findet Claude Code deine Server aus Unterordnern nicht.',
    en: 'git is missing. Without a repository, Claude Code does not find your servers from a subfolder.',
  };
  return {
    id: 'git',
    status: 'error',
    cause: `git-${git}`,
    message: git === 'missing' ? missing : doesNotStart('git', 'git'),
    fix: {
      de: 'Installiere es von https://git-scm.com/downloads und öffne ein neues Terminal.',
      en: 'Install it from https://git-scm.com/downloads, then open a new terminal.',
    },
  };
}

function judgeClient(id: keyof typeof testedClients, program: Exclude<Program, 'missing'>): ReadinessFinding {
  const { title } = clients[id];
  const { tested, install } = testedClients[id];
  const fix = {
    de: `Installiere die aktuelle Version, etwa mit ${install}.`,
    en: `Install the current version, for example with ${install}.`,
  };
  if (program === 'broken') {
    return { id, status: 'warning', cause: `${id}-broken`, message: doesNotStart(title, id), fix };
  }
  const name = `${title} ${program.version}`;
  if (!isOlder(program.version, tested)) return { id, status: 'ok', message: verbatim(name) };
  const message = {
    de: `${name} ist älter als ${tested}, womit der Kurs getestet ist.`,
    en: `${name} is older than ${tested}, which the course is tested with.`,
  };
  return { id, status: 'warning', cause: `${id}-old`, message, fix };
}

const refusesServers: ReadinessFinding = {
  id: 'policy',
  status: 'error',
  cause: 'claude-refuses-servers',
  message: {
    de: '`claude mcp add` scheitert sogar mit leeren Einstellungen. Meist verbietet eine Firmenrichtlinie eigene MCP-Server.',
    en: '`claude mcp add` fails even with empty settings. Usually a company policy forbids MCP servers of your own.',
  },
  fix: {
    de: 'Bitte deine IT, für den Kurs lokale MCP-Server zu erlauben, vor allem seminar und seminar-dev.',
    en: 'Ask your IT to allow local MCP servers for the course, above all seminar and seminar-dev.',
  },
};

/** The course is taught with Claude Code. The checks accept the other two, so one of them makes its lack a warning. */
export function judgeClients(trials: Trials): ReadinessFinding[] {
  const { claude, codex, gemini, claudeRegisters } = trials;
  const others = (['codex', 'gemini'] as const).flatMap((id) => {
    const program = trials[id];
    return program === 'missing' ? [] : [judgeClient(id, program)];
  });
  const lack = [codex, gemini].some((program) => typeof program === 'object') ? 'warning' : 'error';
  if (claude === 'missing') return [{ id: 'claude', status: lack, ...claudeMissing }, ...others];
  const finding = judgeClient('claude', claude);
  if (claude === 'broken' && finding.status !== 'ok') return [{ ...finding, status: lack }, ...others];
  return [finding, ...(claudeRegisters ? [] : [refusesServers]), ...others];
}
