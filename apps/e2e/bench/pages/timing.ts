import type { Browser, Page } from '@playwright/test';
import { median } from '../measure.ts';

export const upTo = (length: number) => Array.from({ length }, (_, index) => index);

/** Milliseconds by what was done. */
export type Times = Record<string, number>;

/** A `whole` job grows with the page's content. A `single` one, such as a key press, should not. */
export type Timings = { whole: Times; single?: Times };

const painted = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** A page, and a stopwatch for the processor time of its main thread, which a busy machine hardly changes. */
export async function timedPage(browser: Browser) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function used(): Promise<number> {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  }
  return {
    page,
    /** The median, up to the frame that shows what was done. */
    async time(act: (run: number) => Promise<unknown>, runs = 1): Promise<number> {
      const times = [];
      for (const run of upTo(runs)) {
        // A person pauses, and meanwhile a deck gets the next slide ready.
        if (runs > 1) await page.waitForTimeout(150);
        const before = await used();
        await act(run);
        await painted(page);
        times.push((await used()) - before);
      }
      return median(times);
    },
    /** The count starts anew with each document. */
    async open(url: string, ready: string): Promise<number> {
      await page.goto('about:blank');
      await page.goto(url);
      await until(page, ready);
      await page.evaluate(() => document.fonts.ready);
      await painted(page);
      return used();
    },
  };
}

/** Playwright's own selectors walk the whole page, which would be timed too. */
export const until = (page: Page, selector: string) =>
  page.waitForFunction((wanted) => document.querySelector(wanted) !== null, selector, {
    polling: 50,
    timeout: 120_000,
  });

export const press = (page: Page, selector: string) =>
  page.evaluate((wanted) => {
    const found = document.querySelector(wanted) as HTMLElement;
    found.focus();
    found.click();
  }, selector);

export const choose = (page: Page, selector: string, value: string) =>
  page.evaluate(
    (wish) =>
      Object.assign(document.querySelector(wish.selector) as Element, { value: wish.value }).dispatchEvent(
        new Event('change', { bubbles: true }),
      ),
    { selector, value },
  );
