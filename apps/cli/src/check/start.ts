// `seminar check` comes here first, so that the learner's server starts while the command is still loading.
import { dropSpare, keepSpare } from '@seminar/runtime';

export async function start(argv: string[]): Promise<void> {
  keepSpare();
  await (await import('../main.ts')).main(argv).finally(dropSpare);
}
