import { PassThrough } from 'node:stream';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect, judgeCall, judgeTools } from '../src/index.ts';
import { answer } from './fixtures/answers.mjs';
import { serve } from './servers.ts';

const mebibyte = 2 ** 20;
const line = (message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`;
const done = { content: [] };

/** A session over pipes, on which `handle` answers `method`, and all else is answered correctly. */
async function sessionWith(handle, { method = 'tools/call', ...options } = {}) {
  const [stdin, stdout, stderr] = [0, 1, 2].map(() => new PassThrough());
  const { promise: exited, resolve } = Promise.withResolvers();
  stdin.on('data', (chunk) => {
    for (const request of String(chunk).trim().split('\n').map(JSON.parse)) {
      if (!request.method || request.id === undefined) continue;
      const reply = (result) => stdout.write(line({ id: request.id, result }));
      if (request.method === method) handle({ ...request, reply, stdout, stderr });
      else stdout.write(line({ id: request.id, ...answer(request, '') }));
    }
  });
  const start = async () => ({ stdin, stdout, stderr, exited, stop: async () => resolve({ code: 0 }) });
  const session = await connect({ command: 'server', args: [] }, { era: 'legacy', start, ...options });
  onTestFinished(async () => {
    vi.useRealTimers();
    resolve({ code: 0 });
    await session.close();
  });
  return session;
}

const outcome = (promise) =>
  promise.then(
    () => 'fine',
    (error) => error.problem.message.en,
  );
const calling = async (handle, options?) => outcome((await sessionWith(handle, options)).callTool('add'));

const nested = (depth) => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);
const after = (text) => (count) => (request) => {
  request.stdout.write(text.repeat(count));
  request.reply(done);
};
const holding = (make) => (count) => (request) => request.reply({ ...done, more: make(count) });

// The handshake and the message around a value count too, so some rows keep a distance.
test.each([
  ['32 MiB', holding((bytes) => 'x'.repeat(bytes)), 32 * mebibyte - 100, 32 * mebibyte],
  ['200 levels', holding((depth) => nested(depth - 2)), 200, 201],
  ['5000000 values', holding((count) => new Array(count).fill(0)), 4_999_900, 5_000_000],
  ['100000 messages', after(line({ method: 'tick' })), 99_995, 99_996],
  ['4 MiB of text', after(`${'ä'.repeat(511)}.\n`), 4096, 4097],
  ['4 MiB of text', after(`${' '.repeat(1023)}\n`), 4096, 4097],
])('a server may send up to %s', async (limit, sending, under, beyond) => {
  expect(await calling(sending(under))).toBe('fine');
  expect(await calling(sending(beyond))).toContain(`more than ${limit}`);
});

test('a list may have 10,000 pages', async () => {
  const listing = async (pages) => {
    const page = ({ params: { cursor = 1 }, reply }) =>
      reply({ tools: [], nextCursor: cursor < pages ? String(Number(cursor) + 1) : undefined });
    return outcome((await sessionWith(page, { method: 'tools/list' })).listTools());
  };
  expect(await listing(10_000)).toBe('fine');
  expect(await listing(10_001)).toContain('beyond 10000 pages');
});

const question = { method: 'elicitation/create', params: { message: '?', requestedSchema: { properties: {} } } };

test.each([
  [20, 1, 'fine'],
  [21, 1, 'more than 20 times'],
  [1, 20, 'fine'],
  [1, 21, 'more than 20 times'],
])('%i rounds of %i questions: %s', async (rounds, each, expected) => {
  const inputRequests = { ...new Array(each).fill(question) };
  const ask = ({ params: { requestState = 0 }, reply }) =>
    reply(
      requestState < rounds ? { resultType: 'input_required', inputRequests, requestState: requestState + 1 } : done,
    );
  expect(await calling(ask, { era: 'modern', onElicit: () => ({ action: 'decline' }) })).toContain(expected);
});

test('in the old era, questions beyond 20 are cancelled unasked', async () => {
  const onElicit = vi.fn(() => ({ action: 'decline' }));
  const ask = ({ stdout, reply }) => {
    for (let id = 0; id < 21; id++) stdout.write(line({ id: `q${id}`, ...question }));
    setImmediate(reply, done);
  };
  const session = await sessionWith(ask, { onElicit });
  await session.callTool('add');
  const actions = session.wire.frames.flatMap(({ message }) => message.result?.action ?? []);
  expect([onElicit.mock.calls.length, actions.sort()]).toEqual([20, ['cancel', ...Array(20).fill('decline')]]);
});

test.each([
  [15, 'did not answer tools/call within 15 s.', () => {}],
  [
    150,
    '10 times as long at most',
    ({ id, stdout }) => {
      const progress = line({ method: 'notifications/progress', params: { progressToken: id, progress: 1 } });
      setInterval(() => stdout.write(progress), 500);
    },
  ],
])('a wait ends after %i s: %s', async (seconds, words, handle) => {
  const session = await sessionWith(handle);
  vi.useFakeTimers();
  const heard = vi.fn();
  outcome(session.callTool('add')).then(heard);
  await vi.advanceTimersByTimeAsync(seconds * 1000 - 1000);
  expect(heard).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1000);
  expect(heard).toHaveBeenCalledWith(expect.stringContaining(words));
});

test('of long logs it keeps the ends of stderr, and the beginning of stdout', async () => {
  const session = await sessionWith(({ stdout, stderr, reply }) => {
    stderr.write('a'.repeat(mebibyte) + 'z'.repeat(mebibyte));
    stdout.write(`${'x'.repeat(2001)}\n`.repeat(1001));
    setImmediate(reply, done);
  });
  await session.callTool('add');
  expect(session.wire.stderr).toBe(`${'a'.repeat(32_768)}\n…\n${'z'.repeat(32_768)}`);
  expect(session.wire.stray.map(({ text }) => text.length)).toEqual(Array(1000).fill(2000));
});

test('findings of one rule beyond ten are counted', () => {
  const misnamed = (length) =>
    judgeTools(
      'legacy',
      Array.from({ length }, (_, n) => ({ name: `tool ${n}`, description: 'Does', inputSchema: { type: 'object' } })),
    ).map(({ message }) => message.en);
  expect(misnamed(10)).toHaveLength(10);
  expect(misnamed(5000).slice(10)).toEqual(['4990 more of this kind.']);
});

test('a pattern that backtracks for ever is given up after 5 s', async () => {
  const outputSchema = { type: 'object', properties: { a: { pattern: '^(a+)+$' } } };
  const result = { content: [{ type: 'text', text: 'Done' }], structuredContent: { a: `${'a'.repeat(60)}!` } };
  expect(await judgeCall({ tool: { name: 'add', outputSchema }, result })).toMatchObject([
    { severity: 'warning', message: { en: expect.stringContaining('5000ms') } },
  ]);
});

/** A server over HTTP, on which `handle` answers a call with an event stream. */
async function overHttp(handle) {
  const sockets = new Set();
  const target = await serve(async (request, response) => {
    sockets.add(request.socket);
    const message = await json(request);
    if (!message.method || message.id === undefined) return response.writeHead(202).end();
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const send = (body) => response.write(`data: ${line({ id: message.id, ...body })}\n`);
    if (message.method === 'tools/call') handle(send);
    else response.end(`data: ${line({ id: message.id, ...answer(message, '') })}\n`);
  });
  const session = await connect(target, { era: 'legacy' });
  onTestFinished(session.close);
  return { session, sockets };
}

test('over HTTP too, a message is measured in bytes', async () => {
  const { session } = await overHttp((send) => send({ result: { ...done, more: '€'.repeat(11 * mebibyte) } }));
  expect(await outcome(session.callTool('add'))).toContain('more than 32 MiB');
});

test("a server's many requests are all answered, over 64 connections at most", async () => {
  const { session, sockets } = await overHttp((send) => {
    for (let id = 0; id < 300; id++) send({ id: `p${id}`, method: 'ping' });
    send({ result: done });
  });
  await session.callTool('add');
  const answered = () => session.wire.exchanges.filter(({ sent }) => sent?.result).length;
  await expect.poll(answered, { timeout: 30_000 }).toBe(300);
  expect(sockets.size).toBeLessThanOrEqual(64);
});
