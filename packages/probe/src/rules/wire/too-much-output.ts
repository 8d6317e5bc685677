import { shorten, type Text } from '@seminar/text';
import type { Rule } from '../../rule.ts';
import { type Limit, limits, type Wire } from '../../wire.ts';

const mebibytes = (bytes: number) => `${bytes / 1024 / 1024} MiB`;

const excess: Record<Limit, Text> = {
  messageBytes: {
    de: `eine Zeile oder Nachricht von mehr als ${mebibytes(limits.messageBytes)}`,
    en: `one line or message of more than ${mebibytes(limits.messageBytes)}`,
  },
  totalBytes: {
    de: `insgesamt mehr als ${mebibytes(limits.totalBytes)}`,
    en: `more than ${mebibytes(limits.totalBytes)} in all`,
  },
  strayBytes: {
    de: `auf stdout mehr als ${mebibytes(limits.strayBytes)} Text, der keine Nachricht ist`,
    en: `more than ${mebibytes(limits.strayBytes)} of text on stdout that is no message`,
  },
  frames: { de: `mehr als ${limits.frames} Nachrichten`, en: `more than ${limits.frames} messages` },
  values: {
    de: `JSON mit insgesamt mehr als ${limits.values} Werten`,
    en: `JSON with more than ${limits.values} values in all`,
  },
  depth: {
    de: `JSON mit mehr als ${limits.depth} Ebenen`,
    en: `JSON that is nested more than ${limits.depth} levels deep`,
  },
  pages: {
    de: `eine Liste ohne Ende: nextCursor wiederholt sich oder führt über ${limits.pages} Seiten hinaus`,
    en: `a list without end: nextCursor repeats or leads beyond ${limits.pages} pages`,
  },
};

export const tooMuchOutput: Rule<Wire> = {
  id: 'too-much-output',
  severity: 'error',
  when: 'The server floods its output, sends an endless line, or pages without end.',
  fix: {
    de: 'Suche die Schleife, die ohne Ende schreibt. Teile große Ergebnisse in Seiten, und lass auf der letzten nextCursor weg.',
    en: 'Look for a loop that writes without end. Split large results into pages, and leave out nextCursor on the last.',
  },
  find({ exceeded, stray }) {
    if (!exceeded) return undefined;
    const last = exceeded === 'strayBytes' && stray.at(-1);
    const sample = last ? `\n  ${shorten(last.text, 100)}` : '';
    return {
      de: `Der Server sendet ${excess[exceeded].de}. Das ist über der Grenze, daher bricht die Probe ab.${sample}`,
      en: `The server sends ${excess[exceeded].en}. That is beyond the limit, so the probe stops.${sample}`,
    };
  },
};
