import { join } from 'node:path';
import { folderWith } from '@seminar/runtime/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { gradeInWorkers } from '../src/workers.ts';

test("a worker that dies leaves its submission's points open, and the others their verdicts", async () => {
  const folder = folderWith({
    'worker.cjs': `process.on('message', ({ submission: { path } }) => path === 'fatal' ? process.exit(7) : process.send({ path }));`,
  });
  const title = { de: 'Hält', en: 'Holds' };
  const exercise = { id: 'first-server', folder: '02-first-server', checks: [{ id: 'tool', title }] };
  const submissions = ['a', 'fatal', 'b'].map((path) => ({ path, source: path }));
  const workers = { script: join(folder, 'worker.cjs'), count: 1, onGraded() {} };
  expect(await gradeInWorkers(submissions, [exercise], { lang: 'en', hide: [] }, workers)).toMatchObject([
    { path: 'a' },
    { path: 'fatal', score: 0, open: 1, results: [{ status: 'error', checks: [{ cause: 'grader-ended' }] }] },
    { path: 'b' },
  ]);
});

test('a worker that does not answer is ended after 70 s for each check, and 70 s more', async () => {
  const script = join(folderWith({ 'worker.cjs': `process.on('message', () => {});` }), 'worker.cjs');
  const exercise = {
    id: 'first-server',
    folder: '02-first-server',
    checks: [{ id: 'tool', title: { de: 'Hält', en: 'Holds' } }],
  };
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const workers = { script, count: 1, onGraded() {} };
  const grading = gradeInWorkers([{ path: 'a', source: 'a' }], [exercise], { lang: 'en', hide: [] }, workers);
  while (vi.getTimerCount() === 0) await new Promise(setImmediate);
  vi.advanceTimersByTime(139_999);
  expect(vi.getTimerCount()).toBe(1);
  vi.advanceTimersByTime(1);
  expect(await grading).toMatchObject([{ open: 1, results: [{ checks: [{ cause: 'grader-ended' }] }] }]);
});
