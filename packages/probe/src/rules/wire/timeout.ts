import { shorten, type Text, verbatim } from '@seminar/text';
import type { Rule } from '../../rule.ts';
import { quoteStderr } from '../../stderr.ts';
import { isEndpoint, methodOf, mostTimeouts, type Wire } from '../../wire.ts';

function progressSince({ frames }: Wire, method: string): Text {
  const asked = frames.findLastIndex(({ direction, message }) => direction === 'sent' && methodOf(message) === method);
  if (!frames.slice(asked).some(({ message }) => methodOf(message) === 'notifications/progress')) return verbatim('');
  return {
    de: ` Gemeldeter Fortschritt verlängert die Frist höchstens auf das ${mostTimeouts}-Fache.`,
    en: ` Reported progress extends that to ${mostTimeouts} times as long at most.`,
  };
}

export const timeout: Rule<Wire> = {
  id: 'timeout',
  severity: 'error',
  when: 'A request gets no reply in time.',
  fix: {
    de: 'Sorge dafür, dass jeder Weg durch den Handler antwortet. Braucht der Server nur länger, gib `seminar probe` mit --timeout mehr Zeit.',
    en: 'Make every path through the handler reply. If the server just needs longer, give `seminar probe` more time with --timeout.',
  },
  find(wire) {
    const last = wire.unanswered.at(-1);
    if (last?.why !== 'timeout') return undefined;
    const seconds = last.waitedMs / 1000;
    const renewed = progressSince(wire, last.method);
    const said = quoteStderr(wire.stderr);
    const stray = wire.stray.at(-1);
    const printed = stray ? `\n  stdout: ${shorten(stray.text, 200)}` : '';
    const neverSpoke = {
      de: 'Der Server muss stdin zeilenweise lesen und jede Antwort sofort auf stdout schreiben (in Python mit flush=True). Einen HTTP-Server erreichst du mit --url, einem langsamen gibst du mit --timeout mehr Zeit.',
      en: 'The server must read stdin line by line and write each reply to stdout at once (in Python with flush=True). Reach an HTTP server with --url, and give a slow one more time with --timeout.',
    };
    return {
      de: `Zeitüberschreitung: Der Server hat ${last.method} nicht innerhalb von ${seconds} s beantwortet.${renewed.de}${said.de}${printed}`,
      en: `Time-out: the server did not answer ${last.method} within ${seconds} s.${renewed.en}${said.en}${printed}`,
      ...(['initialize', 'server/discover'].includes(last.method) && !isEndpoint(wire.target) && { fix: neverSpoke }),
    };
  },
};
