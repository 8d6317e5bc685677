import AxeBuilder from '@axe-core/playwright';
import { expect, type Page, test } from '@playwright/test';

type Running = { stop(): unknown } | { close(): unknown };

/** Gives a file's tests `started`, which ends what it is handed after each test. */
export function endingAfterEach() {
  const all: Running[] = [];
  test.afterEach(async () => {
    for (const running of all.splice(0).reverse()) await ('stop' in running ? running.stop() : running.close());
  });
  return async <Started extends Running>(starting: Promise<Started>) => {
    const running = await starting;
    all.push(running);
    return running;
  };
}

export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
    // A theme changes only colours.
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    expect.soft(found, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
}
