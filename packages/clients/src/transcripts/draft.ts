import { type Call, type Client, type Conversation, receiptIdsIn } from '@seminar/evidence';
import { shorten } from '@seminar/text';

/** When a row was written. A row without a time has that of the row before it, and `order` settles ties. */
export type Moment = { time: number; order: number };

export type Use = Pick<Call, 'id' | 'server' | 'otherServer' | 'tool' | 'idScope' | 'time'> & { at: Moment };
export type Answer = Pick<Call, 'outcome' | 'receiptIds' | 'errorText' | 'unavailable'>;

/**
 * `typed` is the learner's. `partial` is too and can name a tool, but does not show that nothing else did.
 * `skill` is the learner's only where it follows a slash command. After a `lost` one, nothing shows what was named.
 */
type Prompt = { words: string; at: Moment; kind: 'typed' | 'partial' | 'skill' | 'lost' };

/** A conversation while its files are being read. Rows of any file and in any order add to it. */
export type Draft = {
  client: Client;
  file: string;
  prompts: Prompt[];
  uses: Map<string, Use>;
  answers: Map<string, Answer>;
  /** The conversation that it was forked from, whose prompts up to then are its own. */
  fork?: { from: Draft; at: Moment; mayBeMissing?: true };
  damagedLines: number;
  /** False while it is only known as the origin of a fork, or by a header. */
  read: boolean;
};

// A slice keeps the whole string alive that it was cut from, which may be megabytes.
const detached = (text: string): string => Buffer.from(text).toString();

export function addPrompt(draft: Draft, text: string, at: Moment, kind: Prompt['kind'] = 'typed'): void {
  const words = new Set(
    text
      .replaceAll('\\_', '_')
      .toLowerCase()
      .match(/[\p{L}\p{N}_./-]+/gu),
  );
  draft.prompts.push({ words: detached([...words].join(' ')), at, kind });
}

export function answer(outcome: Call['outcome'], text: string, rest?: unknown, unavailable = false): Answer {
  return {
    outcome,
    receiptIds: receiptIdsIn(`${text} ${JSON.stringify(rest)}`).map(detached),
    ...(outcome !== 'ok' && { errorText: detached(shorten(text)) }),
    ...(unavailable && { unavailable }),
  };
}

const weight = { unanswered: 0, ok: 1, error: 2, denied: 3 };

/** Of two records of one call's result, a failure wins, so that no copy makes a call look better than it was. */
export function worse<A extends Answer>(known: A | undefined, other: A): A {
  if (!known || weight[other.outcome] > weight[known.outcome]) return other;
  return known.outcome === other.outcome && known.receiptIds.length === 0 && other.receiptIds.length > 0
    ? other
    : known;
}

export function addAnswer(draft: Draft, key: string, given: Answer): void {
  draft.answers.set(key, worse(draft.answers.get(key), given));
}

export function addUse(draft: Draft, use: Use, key = use.id): void {
  // A copy without a time would put the call before every prompt.
  if (!draft.uses.get(key)?.at.time) draft.uses.set(key, use);
}

const compare = (a: Moment, b: Moment): number => a.time - b.time || a.order - b.order;

/** An identifier names its tool even inside a longer word. A tool called `add` is not named by "address". */
function namesTool(tool: string): (words: string) => boolean {
  const name = tool.toLowerCase();
  if (!/^[a-z0-9]+$/.test(name)) return (words) => words.includes(name);
  const word = new RegExp(`(?<![\\p{L}\\p{N}])${name}(?![\\p{L}\\p{N}])`, 'u');
  return (words) => word.test(words);
}

/** Its prompts and those it inherits, oldest first. Without the origin of a fork, none of them is the whole story. */
function promptsOf(draft: Draft): Prompt[] {
  let prompts = draft.prompts;
  const visited = new Set([draft]);
  for (let { fork } = draft; fork && !visited.has(fork.from); { fork } = fork.from) {
    const { from, at, mayBeMissing } = fork;
    visited.add(from);
    prompts =
      from.read || mayBeMissing
        ? prompts.concat(from.prompts.filter((prompt) => compare(prompt.at, at) <= 0))
        : prompts.map((prompt) => (prompt.kind === 'typed' ? { ...prompt, kind: 'partial' } : prompt));
  }
  return prompts
    .toSorted(
      (a, b) => a.at.time - b.at.time || Number(a.kind === 'skill') - Number(b.kind === 'skill') || compare(a.at, b.at),
    )
    .filter(({ kind }, index, all) => kind !== 'skill' || all[index - 1]?.words.startsWith('/'));
}

export function toConversation(draft: Draft): Conversation {
  const { client, file, damagedLines } = draft;
  const prompts = promptsOf(draft);
  const firstTyped = prompts.find(({ kind }) => kind === 'typed')?.at;
  const firstLost = prompts.find(({ kind }) => kind === 'lost')?.at;
  const firstNamed = new Map<string, Moment | undefined>();
  const uses = [...draft.uses].sort(([, a], [, b]) => compare(a.at, b.at));
  const calls = uses.map(([key, { at, ...use }]): Call => {
    if (!firstNamed.has(use.tool)) {
      const names = namesTool(use.tool);
      firstNamed.set(use.tool, prompts.find(({ words }) => names(words))?.at);
    }
    const isEarlier = (moment: Moment | undefined) => moment !== undefined && compare(moment, at) <= 0;
    return {
      client,
      ...use,
      ...(draft.answers.get(key) ?? { outcome: 'unanswered', receiptIds: [] }),
      toolNamed: isEarlier(firstNamed.get(use.tool)),
      promptsSeen: isEarlier(firstTyped) && !isEarlier(firstLost),
      time: use.time || at.time || undefined,
    };
  });
  return { client, file, calls, damagedLines };
}
