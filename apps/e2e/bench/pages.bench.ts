// Each page at the usual size and at ten times that: 40 slides, 60 terms, 30 learners, 20 tools and frames, 10 checks.
import { chromium } from '@playwright/test';
import { findBrowser } from '@seminar/runtime';
import type { Benchmark, Figure } from './measure.ts';
import { timeBoard } from './pages/board.ts';
import { timeModule } from './pages/module.ts';
import type { Times } from './pages/timing.ts';
import { timeWorkspace } from './pages/workspace.ts';

const scale = 10;
const oneFrame = 16;

const growth = (usual: Times, large: Times): Figure[] =>
  Object.entries(large).map(([name, time]) => ({
    name,
    value: time / (usual[name] ?? Number.NaN),
    unit: '× usual',
    beside: `${time.toFixed(0)} ms; usual: ${usual[name]?.toFixed(0)} ms`,
    target: { atMost: scale },
  }));

const withinFrame = (usual: Times = {}, large: Times = {}): Figure[] =>
  Object.entries(large).map(([name, value]) => ({
    name,
    value,
    unit: 'ms',
    beside: `usual: ${usual[name]?.toFixed(1)} ms`,
    target: { atMost: oneFrame },
  }));

export default (async function* () {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    for (const timeAt of [timeModule, timeBoard, timeWorkspace]) {
      const [usual, large] = [await timeAt(browser, 1), await timeAt(browser, scale)];
      yield* growth(usual.whole, large.whole);
      yield* withinFrame(usual.single, large.single);
    }
  } finally {
    await browser.close();
  }
} satisfies Benchmark);
