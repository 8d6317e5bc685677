import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { installation } from '@seminar/runtime';
import { Failure, langs } from '@seminar/text';
import type { Assignment } from './assignment.ts';
import type { Manifest } from './course.ts';

/** Contents by their path in a workspace, written with `/`. */
export type Files = Map<string, Buffer>;

export function readFolder(source: string, folder: string): Files {
  const paths = readdirSync(source, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  return new Map(paths.map((path) => [`${folder}/${relative(source, path).replaceAll(sep, '/')}`, readFileSync(path)]));
}

export const taskFiles = ({ folder }: Manifest): Files =>
  new Map(
    langs.map((lang) => [
      `${folder}/task.${lang}.md`,
      readFileSync(join(installation.exercises, folder, `task.${lang}.md`)),
    ]),
  );

export const starterFiles = ({ folder }: Manifest): Files =>
  readFolder(join(installation.exercises, folder, 'starter'), folder);

/** An assignment may withhold it, and a learner kit may come without it. */
export const hasSolution = ({ folder }: Manifest, assignment?: Assignment): boolean =>
  !assignment?.withholdSolutions && existsSync(join(installation.solutions, folder));

export function solutionFiles(manifest: Manifest, assignment?: Assignment): Files {
  const { id, folder } = manifest;
  if (hasSolution(manifest, assignment)) return readFolder(join(installation.solutions, folder), folder);
  throw new Failure({
    cause: 'solution-withheld',
    message: { de: 'Die Kursleitung hält die Lösungen zurück.', en: 'Your trainer is withholding the solutions.' },
    fix: { de: `\`seminar hint ${id}\` hilft dir weiter.`, en: `\`seminar hint ${id}\` helps you along.` },
  });
}
