import { readFileSync } from 'node:fs';
import { NotRun } from '@seminar/text';
import { type Limits, mebibyte } from './limits.ts';
import { limitTooLow } from './problems.ts';

/** Node reserves half a gibibyte for compiled code, and again for each worker. */
const reservedMiB = 1024;

/**
 * The `prlimit` command that a program starts under. Its values are twice the gauge's: they hold when it looks too
 * late, and otherwise leave it to name the cause. Nobody in a sandbox can raise a hard limit, so a lower one is kept.
 * One below the gauge's own would fail a learner who did nothing wrong, and throws NotRun.
 */
export function kernelLimits({ memoryMiB, processes, diskMiB, seconds }: Limits): string[] {
  const inherited = readFileSync('/proc/self/limits', 'utf8');
  const option = (name: string, row: string, least: number, most: number) => {
    const hard = Number(new RegExp(`^Max ${row} +\\S+ +(\\d+)`, 'm').exec(inherited)?.[1] ?? most);
    if (hard < least) throw new NotRun(limitTooLow(name, hard, least));
    return `--${name}=${Math.min(hard, most)}`;
  };
  return [
    'prlimit',
    option('data', 'data size', (memoryMiB + reservedMiB) * mebibyte, (2 * memoryMiB + reservedMiB) * mebibyte),
    option('nproc', 'processes', processes, 2 * processes),
    option('fsize', 'file size', diskMiB * mebibyte, 2 * diskMiB * mebibyte),
    option('cpu', 'cpu time', Math.ceil(seconds), Math.ceil(seconds) * processes),
    option('nofile', 'open files', 1024, 1024),
    '--core=0',
    '--',
  ];
}
