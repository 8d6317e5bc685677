import { providedPackages } from '@seminar/runtime';
import { runFile } from '@seminar/runtime/run';
import { command } from '../command.ts';

export default command({
  usage: 'FILE [ARG…]',
  args: [1, Number.POSITIVE_INFINITY],
  details: {
    de: `Alles nach FILE geht an dein Programm. Ohne Installation kann es importieren:\n${providedPackages.join(', ')}`,
    en: `All that follows FILE goes to your program. Without installing anything it can import:\n${providedPackages.join(', ')}`,
  },
  async run({ args }, out) {
    await runFile(args, out.problem);
    return 0;
  },
});
