import type { Problem, Text } from '@seminar/text';

/** Each holds for one started command together with all that it starts. */
export type Limits = {
  seconds: number;
  memoryMiB: number;
  /** Threads count too: Node has about 10, Java about 20. */
  processes: number;
  /** What may be added to the granted folders, and again to `/tmp`. */
  diskMiB: number;
  files: number;
  /** The size of `/dev/shm`. */
  sharedMiB: number;
  /** stdout and stderr together. */
  outputMiB: number;
};

export type LimitName = keyof Limits;

export const defaultLimits: Limits = {
  seconds: 60,
  memoryMiB: 1024,
  processes: 200,
  diskMiB: 128,
  files: 5000,
  sharedMiB: 16,
  outputMiB: 32,
};

export const mebibyte = 1024 * 1024;

const writesTooMuch = {
  de: 'Suche nach einer Schleife, die Dateien schreibt.',
  en: 'Look for a loop that writes files.',
};

const wording: Record<LimitName, (most: number) => [cause: string, what: Text, fix: Text]> = {
  seconds: (most) => [
    'limit-time',
    { de: `es länger als ${most.toLocaleString('de')} s lief`, en: `it ran for more than ${most} s` },
    {
      de: 'Suche nach einer Endlosschleife oder einem Warten, das nie endet.',
      en: 'Look for an endless loop, or a wait that never ends.',
    },
  ],
  memoryMiB: (most) => [
    'limit-memory',
    { de: `es mehr als ${most} MiB Speicher belegte`, en: `it used more than ${most} MiB of memory` },
    {
      de: 'Suche nach einer Liste oder einem Puffer, der immer weiter wächst.',
      en: 'Look for a list or a buffer that keeps growing.',
    },
  ],
  processes: (most) => [
    'limit-processes',
    { de: `es mehr als ${most} Prozesse und Threads hatte`, en: `it had more than ${most} processes and threads` },
    { de: 'Suche nach einer Schleife, die Prozesse startet.', en: 'Look for a loop that starts processes.' },
  ],
  diskMiB: (most) => [
    'limit-disk',
    { de: `es mehr als ${most} MiB in Dateien schrieb`, en: `it wrote more than ${most} MiB to files` },
    writesTooMuch,
  ],
  files: (most) => [
    'limit-files',
    { de: `es mehr als ${most} Dateien anlegte`, en: `it made more than ${most} files` },
    writesTooMuch,
  ],
  sharedMiB: (most) => [
    'limit-disk',
    { de: `es die ${most} MiB von /dev/shm füllte`, en: `it filled the ${most} MiB of /dev/shm` },
    { de: 'Lege größere Dateien in /tmp ab.', en: 'Keep larger files in /tmp.' },
  ],
  outputMiB: (most) => [
    'limit-output',
    { de: `es mehr als ${most} MiB ausgab`, en: `it printed more than ${most} MiB` },
    {
      de: 'Suche nach einer Schleife, die auf stdout oder stderr schreibt.',
      en: 'Look for a loop that writes to stdout or stderr.',
    },
  ],
};

export function limitExceeded(name: LimitName, limits: Limits): Problem {
  const [cause, what, fix] = wording[name](limits[name]);
  return {
    cause,
    message: { de: `Dein Programm wurde beendet, weil ${what.de}.`, en: `Your program was ended because ${what.en}.` },
    fix,
  };
}
