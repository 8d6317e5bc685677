import type { Browser } from '@playwright/test';
import { listenForOwner } from '@seminar/classroom';
import { buildCourse } from './course.ts';
import { press, type Times, type Timings, timedPage, until } from './timing.ts';

/** A module in each view, its search and its glossary. */
export async function timeModule(browser: Browser, scale: number): Promise<Timings> {
  const slides = 40 * scale;
  const built = await buildCourse(slides, 60 * scale);
  const server = await listenForOwner({ site: built.dist });
  const { page, time, open } = await timedPage(browser);
  const address = (view: string) => `${server.url}/en/modules/made-up/?view=${view}#slide-${slides / 2}`;
  const turn = () => page.keyboard.press('Shift+ArrowRight');
  const [whole, single]: [Times, Times] = [{ "the site's build": built.time }, {}];
  try {
    whole['slides: open'] = await open(address('present'), '.near');
    single['slides: next'] = await time(turn, 5);
    whole['overview: open'] = await time(() => page.keyboard.press('o'));
    single['overview: next row'] = await time(() => page.keyboard.press('ArrowDown'), 3);
    await page.keyboard.press('Escape');
    await page.keyboard.press('/');
    await until(page, '#_search[open]');
    whole.search = await time(async () => {
      await page.keyboard.insertText('claim');
      await until(page, '#_search li');
    });

    whole['presenter: open'] = await open(address('presenter'), '[data-part=plan]:not(:empty)');
    single['presenter: next'] = await time(turn, 5);

    whole['reading: open'] = await open(address('read'), '.contents [aria-current]');
    single['reading: scroll'] = await time(() => page.evaluate(() => scrollBy(0, 700)), 7);

    // By the clock too, since other threads and processes write the file.
    const begun = performance.now();
    await open(address('print'), '[data-printable]');
    whole['export: print'] = await time(() =>
      page.pdf({ width: '1280px', height: '720px', printBackground: true, tagged: true, outline: true }),
    );
    whole['export, by the clock'] = performance.now() - begun;

    whole['glossary: open'] = await open(`${server.url}/en/glossary/`, 'term-filter:defined');
    await press(page, 'term-filter input');
    whole['glossary: filter and clear'] = await time(async () => {
      await time(() => page.keyboard.insertText('server w1'));
      await page.keyboard.press('Control+Z');
    }, 3);
    return { whole, single };
  } finally {
    await Promise.all([page.close(), server.close()]);
  }
}
