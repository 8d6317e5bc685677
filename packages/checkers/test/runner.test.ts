import { tmpdir } from 'node:os';
import { Failure } from '@seminar/text';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runExercise } from '../src/runner.ts';

const run = (checks) =>
  runExercise({ id: 'a', folder: '.', checks }, { workspace: { root: tmpdir(), learner: { id: '1' } } });

test('a check that never ends fails after 60 seconds, and the next one runs', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const checks = [
    { id: 'hangs', run: () => new Promise(() => {}) },
    { id: 'passes', run: async () => {} },
  ];
  const running = run(checks);
  await vi.advanceTimersByTimeAsync(60_000);
  expect((await running).checks).toMatchObject([{ cause: 'check-timed-out' }, { status: 'passed' }]);
});

test('checks that are apart run beside later ones, and keep their place and their hold on those that need them', async () => {
  const later = Promise.withResolvers();
  const checks = [
    {
      id: 'apart',
      apart: true,
      run: () => later.promise.then(() => Promise.reject(new Failure({ message: { en: '' } }))),
    },
    { id: 'later', run: async () => later.resolve() },
    { id: 'needs-it', needs: ['apart'], run: async () => {} },
  ];
  expect((await run(checks)).checks.map(({ id, status }) => `${id} ${status}`)).toEqual([
    'apart failed',
    'later passed',
    'needs-it skipped',
  ]);
});
