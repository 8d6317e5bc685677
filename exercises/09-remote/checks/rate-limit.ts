import { setTimeout as pause } from 'node:timers/promises';
import { type Check, mismatch } from '@seminar/checkers';
import { type Answer, type Ask, bearer, expectAnswer } from './http.ts';
import { remoteServer } from './setup.ts';

/**
 * Sends bursts until one meets the limit. It fails only where more were served than windows can have begun
 * in the time that the burst took, so a slow machine fails no one.
 */
async function expectLimitedAgain(
  ask: (request: Ask) => Promise<Answer>,
  { token, limit, windowMs }: { token: string; limit: number; windowMs: number },
): Promise<void> {
  const request = { headers: bearer(token), message: { id: undefined, method: 'notifications/initialized' } };
  for (const length of [2, 8, ...Array<number>(12).fill(32)]) {
    const began = performance.now();
    const answers = await Promise.all(Array.from({ length }, () => ask(request)));
    const ms = Math.ceil(performance.now() - began);
    if (answers.some(({ status }) => status === 429)) return;
    if (length <= limit * (ms / windowMs + 2)) continue;
    throw mismatch({
      cause: 'limit-only-once',
      sent: {
        de: `${length} Anfragen in ${ms} ms, nach dem ersten Fenster eines Clients mit limit ${limit} und windowMs ${windowMs}`,
        en: `${length} requests in ${ms} ms, after the first window of a client with limit ${limit} and windowMs ${windowMs}`,
      },
      expected: { de: 'wieder 429', en: '429 again' },
      got: { de: 'Alle kamen durch', en: 'all got through' },
      fix: {
        de: 'Setze für ein neues Fenster nicht nur die Anzahl zurück, sondern merke dir auch, wann es endet.',
        en: 'For a new window, do not only reset the count: also keep when it ends.',
      },
    });
  }
}

export const rateLimit: Check = {
  id: 'rate-limit',
  title: { de: 'Über dem Limit gibt es 429', en: 'Beyond the limit it is 429' },
  needs: ['serves'],
  async run(context) {
    const { ask, clients } = await remoteServer(context);
    const { scarce, neighbour, brief } = clients;
    const askAs = ({ token }: { token: string }) => ask({ headers: bearer(token) });
    const expectServed = async (client: typeof scarce, nth: number) => {
      const answer = await askAs(client);
      expectAnswer(answer, answer.status === 200, {
        cause: 'limited-too-early',
        expected: {
          de: `200 für Anfrage ${nth} dieses Clients, der limit ${client.limit} hat`,
          en: `200 for request ${nth} of this client, which has limit ${client.limit}`,
        },
        fix: {
          de: 'Zähle je Client, nicht je Adresse oder für alle, und lass genau limit Anfragen durch.',
          en: 'Count per client, not per address or for all, and let exactly limit requests through.',
        },
      });
    };

    await expectServed(brief, 1);
    for (let nth = 1; nth <= scarce.limit; nth++) await expectServed(scarce, nth);
    const over = await askAs(scarce);
    const [wait, most] = [over.headers['retry-after'] ?? '', scarce.windowMs / 1000];
    expectAnswer(over, over.status === 429 && /^[1-9]\d*$/.test(wait) && Number(wait) <= most + 1, {
      cause: 'limit-not-kept',
      expected: {
        de: `429, Retry-After: 1 bis ${most}, für Anfrage ${scarce.limit + 1} bei limit ${scarce.limit}`,
        en: `429, Retry-After: 1 to ${most}, for request ${scarce.limit + 1} with limit ${scarce.limit}`,
      },
      show: ['Retry-After'],
      fix: {
        de: 'Merke dir je Client Anzahl und Fensterende, außerhalb der Funktion, und lass genau limit Anfragen durch. Retry-After zählt ganze Sekunden.',
        en: "Keep each client's count and the end of its window outside the function, and let exactly limit requests through. Retry-After is in whole seconds.",
      },
    });
    await expectServed(neighbour, 1);

    let again = await askAs(brief);
    for (let ms = brief.windowMs; again.status === 429 && ms < 1000; ms *= 2) {
      await pause(ms);
      again = await askAs(brief);
    }
    expectAnswer(again, again.status === 200, {
      cause: 'limit-never-renewed',
      expected: {
        de: `200, denn das Fenster dieses Clients (windowMs ${brief.windowMs}) ist längst vorbei`,
        en: `200, as this client's window (windowMs ${brief.windowMs}) is long over`,
      },
      fix: {
        de: 'Beginne nach client.windowMs Millisekunden wieder bei null.',
        en: 'Start again from zero after client.windowMs milliseconds.',
      },
    });
    await expectLimitedAgain(ask, brief);
  },
};
