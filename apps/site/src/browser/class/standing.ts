// What the board makes of its rows.
import type { Outline, Reported, Row } from '@seminar/classroom/class';

export type Stuck = {
  row: Row;
  exercise: Outline;
  check: Outline['checks'][number];
  cause: string;
  reported: Reported;
};

export const statusWords = {
  passed: { de: 'bestanden', en: 'passed' },
  failed: { de: 'nicht bestanden', en: 'failed' },
  error: { de: 'lief nicht', en: 'could not run' },
  skipped: { de: 'wartet', en: 'waiting' },
  open: { de: 'noch nicht geprüft', en: 'not checked yet' },
};

export const hasPassed = (reported: Reported | undefined): boolean =>
  reported?.checks.every(({ status }) => status === 'passed') ?? false;

/** Everyone who is present and whose last `check` did not pass, by its first obstacle. The longest stuck come first. */
export function stuckOf(rows: Iterable<Row>, exercises: Outline[], presentSince: number): Stuck[] {
  return [...rows]
    .flatMap((row) => {
      const exercise = exercises.find(({ id }) => id === row.current);
      const reported = exercise && row.reported[exercise.id];
      const first = reported?.checks.find(({ status }) => status === 'failed' || status === 'error');
      const check = exercise?.checks.find(({ id }) => id === first?.id);
      if (!exercise || !reported || !check || reported.time < presentSince) return [];
      return [{ row, exercise, check, cause: first?.cause ?? '', reported }];
    })
    .sort((a, b) => a.reported.since - b.reported.since);
}

/** Those who are stuck on the same check for the same cause, the largest group first. */
export const commonest = (stuck: Stuck[]): Stuck[][] =>
  [...Map.groupBy(stuck, ({ exercise, check, cause }) => `${exercise.id} ${check.id} ${cause}`).values()].sort(
    (a, b) => b.length - a.length,
  );
