import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { checkHere, resultIn } from '@seminar/checkers';
import { loadExercise } from '@seminar/exercises';
import { filesToSubmit, zipFiles, zipName } from '@seminar/grading/submit';
import { decimal } from '@seminar/text';
import { assigned, findWorkspace, openWorkspace, ownAssignment, readCourse, storeFile } from '@seminar/workspace';
import { pMapIterable } from 'p-map';
import { badUsage } from '../arguments.ts';
import { command } from '../command.ts';
import { marks } from '../learner/show-result.ts';

/** Beyond this, the one process that does the checking is what they all wait for. */
const mostAtOnce = 4;

export default command({
  usage: '[--out FILE]',
  options: { out: { value: 'FILE', help: { de: 'wohin das Zip kommt', en: 'where the zip goes' } } },
  async run({ options }, out) {
    if (options.out !== undefined && !/\.zip$/i.test(options.out)) {
      throw badUsage({
        de: '--out erwartet einen Dateinamen auf .zip.',
        en: '--out takes a file name that ends in .zip.',
      });
    }
    const workspace = findWorkspace(process.cwd());
    // What cannot be packed is refused before the checks, and packed after them, since they save the evidence.
    await filesToSubmit(workspace);
    const results = [];
    const checked = pMapIterable(
      assigned(readCourse(), ownAssignment(workspace)),
      async (manifest) => checkHere(await loadExercise(manifest), workspace),
      { concurrency: Math.min(availableParallelism(), mostAtOnce), backpressure: Number.POSITIVE_INFINITY },
    );
    for await (const result of checked) {
      const { status, exercise, score, maxScore } = result;
      out.say(marks[status], ` ${exercise.padEnd(18)}${decimal(score, out.lang)}/${maxScore}`);
      results.push(result);
    }

    const { files, leftOut } = await filesToSubmit(openWorkspace(workspace.root));
    const zip = options.out ? resolve(options.out) : join(workspace.root, zipName(workspace.learner));
    storeFile(zip, await zipFiles(files));
    out.say('\n', ['bold', { de: 'Im Zip', en: 'In the zip' }]);
    for (const { name } of files) out.say(`  ${name}`);
    if (leftOut.length > 0) out.say(['yellow', { de: 'Ausgelassen: ', en: 'Left out: ' }], leftOut.join(', '));
    const unfinished = results.find(({ status }) => status !== 'passed')?.exercise;
    if (unfinished) {
      out.say('\n', {
        de: `Noch ist nicht alles bestanden. \`seminar check ${unfinished}\` sagt, was fehlt; danach kannst du neu packen.`,
        en: `Not everything passes yet. \`seminar check ${unfinished}\` says what is missing; you can pack again afterwards.`,
      });
    }
    out.say('\n', { de: 'Gib diese Datei ab: ', en: 'Hand in this file: ' }, ['bold', zip]);
    out.data({
      zip,
      files: files.map(({ name }) => name),
      leftOut,
      results: results.map((result) => resultIn(out.lang, result)),
    });
    return 0;
  },
});
