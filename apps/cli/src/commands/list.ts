import { readProgress } from '@seminar/checkers';
import { decimal } from '@seminar/text';
import { findWorkspaceRoot, openWorkspace, readCourse } from '@seminar/workspace';
import { command } from '../command.ts';
import { marks } from '../learner/show-result.ts';
import type { Output } from '../output.ts';

/** For a trainer, whose assignment names exercises by id. */
function showCourse(out: Output): void {
  const exercises = readCourse().map(({ id, folder, module, minutes, title }) => ({
    id,
    folder,
    module,
    minutes,
    title: title[out.lang],
  }));
  out.data({ exercises });
  const widest = (key: 'id' | 'module') => Math.max(...exercises.map((each) => each[key].length));
  for (const { id, module, minutes, title } of exercises) {
    const about = `  ${module.padEnd(widest('module'))} ${String(minutes).padStart(3)} min  `;
    out.say(id.padEnd(widest('id')), ['dim', about], title);
  }
  out.say('\n', {
    de: 'Das ist der ganze Kurs. In deinem Arbeitsordner steht hier dein Stand.',
    en: 'This is the whole course. In your workspace, it shows your progress.',
  });
}

export default command({
  usage: '',
  async run(_, out) {
    const root = findWorkspaceRoot(process.cwd());
    if (!root) {
      showCourse(out);
      return 0;
    }
    const progress = readProgress(openWorkspace(root));
    const width = Math.max(0, ...progress.map(({ manifest }) => manifest.folder.length)) + 2;
    if (out.json) {
      const exercises = progress.map(({ manifest: { id, folder, title }, status }) => ({
        id,
        folder,
        status,
        title: title[out.lang],
      }));
      out.data({ exercises });
      return 0;
    }
    for (const { manifest, status, result } of progress) {
      const score = result ? `${decimal(result.score, out.lang)}/${result.maxScore}` : '';
      out.say(marks[status], ` ${manifest.folder.padEnd(width)}`, ['dim', score.padEnd(9)], manifest.title);
    }
    return 0;
  },
});
