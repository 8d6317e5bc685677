import { type Check, type Context, mismatch, openSession } from '@seminar/checkers';
import { setup } from './setup.ts';
import { type Asked, ask, isSeenToWait, plain, type Scenario, wasSeenWaitingAfter } from './weather-call.ts';
import { lateMs, pauseMs } from './weather-service.ts';

const requestCount = (count: number) => ({
  de: `Anfragen an den Wetterdienst: ${count}`,
  en: `requests to the weather service: ${count}`,
});

const forbidden: Scenario = {
  replies: [403],
  timeoutMs: 10_000,
  fix: {
    de: 'Der Dienst antwortete mit 403. fetch wirft dann nicht: Wirf selbst, und zwar ohne zweiten Versuch.',
    en: 'The service answered 403. fetch does not throw then: throw yourself, with no second attempt.',
  },
};

const recovers: Scenario = {
  replies: [502, 500, 200],
  timeoutMs: 10_000,
  fix: {
    de: 'Der Dienst antwortete mit 502, dann 500, dann 200. Versuche es bei 5xx erneut, insgesamt dreimal.',
    en: 'The service answered 502, then 500, then 200. Try again on a 5xx, three times in all.',
  },
};

const staysDown: Scenario = {
  replies: [503, 503, 503],
  timeoutMs: 10_000,
  fix: {
    de: 'Der Dienst antwortete immer mit 503. Wirf nach dem dritten Versuch einen Fehler.',
    en: 'The service always answered 503. Throw after the third attempt.',
  },
};

const lateFixes = {
  'late-headers': {
    de: `Der Dienst schwieg ${lateMs} ms lang. Gib fetch { signal: AbortSignal.timeout(timeoutMs) } mit.`,
    en: `The service was silent for ${lateMs} ms. Give fetch { signal: AbortSignal.timeout(timeoutMs) }.`,
  },
  'late-body': {
    de: `Die Header kamen sofort, der Text nach ${lateMs} ms. Das Zeitlimit muss auch für response.text() gelten.`,
    en: `The headers came at once, the body after ${lateMs} ms. The time limit has to cover response.text() too.`,
  },
};

async function expectAttempts(context: Context, scenario: Scenario): Promise<Asked> {
  const { replies, fix } = scenario;
  const asked = await ask(context, scenario);
  if (asked.requests.length === replies.length) return asked;
  const [expected, got] = [requestCount(replies.length), requestCount(asked.requests.length)];
  throw mismatch({ cause: 'attempts', sent: asked.sent, expected, got, fix });
}

const pauseOf = (ms: number) => ({
  de: `etwa ${ms} ms zwischen zwei Versuchen`,
  en: `about ${ms} ms between two attempts`,
});

function expectGaps(asked: Asked, ms: number): Asked {
  const { sent, requests } = asked;
  const shortest = Math.min(...requests.slice(1).map((time, index) => time - (requests[index] ?? 0)));
  if (shortest >= ms / 2) return asked;
  throw mismatch({
    cause: 'no-pause',
    sent,
    expected: pauseOf(ms),
    got: `${Math.round(shortest)} ms`,
    fix: {
      de: 'Warte vor jedem neuen Versuch RETRY_PAUSE_MS, mit await und setTimeout aus node:timers/promises.',
      en: 'Wait RETRY_PAUSE_MS before each new attempt, with await and setTimeout from node:timers/promises.',
    },
  });
}

const farTooLongMs = 15 * pauseMs;

async function isSeenToPause(context: Context): Promise<boolean> {
  const call = expectAttempts(context, staysDown).then((asked) => expectGaps(asked, pauseMs));
  const isSeen = await isSeenToWait(context, call);
  const asked = await call;
  if (!(await wasSeenWaitingAfter(context, asked, farTooLongMs))) return isSeen;
  throw mismatch({
    cause: 'pause-too-long',
    sent: `${asked.sent}, RETRY_PAUSE_MS=${pauseMs}`,
    expected: pauseOf(pauseMs),
    got: { de: `jedes Mal mehr als ${farTooLongMs} ms`, en: `more than ${farTooLongMs} ms each time` },
    fix: { de: 'Warte pauseMs, keine feste Zeit.', en: 'Wait for pauseMs, not for a fixed time.' },
  });
}

/** A busy machine hides a short pause. Then a second server gets a long one. */
async function expectPauses(context: Context): Promise<void> {
  if ((await isSeenToPause(context)) || (await isSeenToPause(context))) return;
  const longMs = 400;
  const server = await openSession(context, { env: { ...(await setup(context)).env, RETRY_PAUSE_MS: String(longMs) } });
  expectGaps(await ask(context, { ...staysDown, server }), longMs);
}

const askLate = (context: Context, reply: keyof typeof lateFixes, timeoutMs: number) =>
  ask(context, { replies: [reply], timeoutMs, fix: lateFixes[reply] });

/** Whether the server already had the headers when it gave up. */
const isSeenToLimitBody = (context: Context, timeoutMs: number) =>
  isSeenToWait(context, askLate(context, 'late-body', timeoutMs));

/** No single attempt reaches the limit, but two do. Whether the second ended before a limit of its own could have. */
async function isSeenToLimitAll(context: Context, timeoutMs: number): Promise<boolean> {
  const [first, second] = [timeoutMs / 4, (timeoutMs * 3) / 4];
  const fix = {
    de: `Der Dienst antwortete mit 503, erst nach ${first} ms und dann nach ${second} ms. Das Limit gilt für alle Versuche zusammen: Erzeuge das Signal einmal, vor der Schleife.`,
    en: `The service answered 503, first after ${first} ms and then after ${second} ms. The limit is for all attempts together: make the signal once, before the loop.`,
  };
  const replies = [{ after: first }, { after: second }, 200];
  const { started, requests, ended } = await ask(context, { replies, timeoutMs, fix, refused: true });
  return requests.length > 1 && ended - started < first + timeoutMs;
}

const shortLimitMs = 36;

/** A busy machine runs into a short limit whatever the code. So the limit grows until a refusal proves something. */
async function withGrowingLimit(context: Context, isSeen: typeof isSeenToLimitAll): Promise<void> {
  for (const timeoutMs of [shortLimitMs, 200, lateMs / 2]) if (await isSeen(context, timeoutMs)) return;
}

/** Everything that takes time is asked at once. Each outcome waits for its check. */
async function askAll(context: Context) {
  // The first request also loads the server's HTTP client, which no time limit should have to cover.
  await expectAttempts(context, plain);
  const limited = Promise.allSettled([
    askLate(context, 'late-headers', shortLimitMs / 2),
    ...[isSeenToLimitBody, isSeenToLimitAll].map((isSeen) => withGrowingLimit(context, isSeen)),
  ]);
  const retried = Promise.allSettled([
    ...[forbidden, recovers].map((scenario) => expectAttempts(context, scenario)),
    expectPauses(context),
  ]);
  return { retried, limited };
}

/** Throws the first failure in the order of asking, whichever came first in time. */
function throwFirst(outcomes: PromiseSettledResult<unknown>[]): void {
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

export const weatherChecks: Check[] = [
  {
    id: 'retries',
    title: { de: 'get_weather wiederholt nur, was sich lohnt', en: 'get_weather retries only what is worth it' },
    needs: ['tools'],
    async run(context) {
      const { retried } = await context.once(askAll);
      throwFirst(await retried);
    },
  },
  {
    id: 'times-out',
    title: { de: 'get_weather hält sein Zeitlimit ein', en: 'get_weather keeps to its time limit' },
    needs: ['retries'],
    async run(context) {
      const { limited } = await context.once(askAll);
      throwFirst(await limited);
    },
  },
];
