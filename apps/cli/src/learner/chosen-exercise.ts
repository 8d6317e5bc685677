import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { currentExercise, readProgress } from '@seminar/checkers';
import { Failure } from '@seminar/text';
import { findManifest, findWorkspace, type Manifest, ownAssignment, type Workspace } from '@seminar/workspace';
import { badUsage } from '../arguments.ts';

/** `init` adds only what the assignment sets, so it is no help with such an exercise. */
function refuseUnfetched(workspace: Workspace, { id, folder }: Manifest): void {
  if (existsSync(join(workspace.root, folder))) return;
  const set = ownAssignment(workspace)?.exercises;
  if (!set || Object.hasOwn(set, id)) return;
  throw new Failure({
    cause: 'not-assigned',
    message: {
      de: `Die Übung ${id} gehört nicht zu deiner Aufgabenstellung und bringt keine Punkte.`,
      en: `The exercise ${id} is not in your assignment, and earns no points.`,
    },
    fix: {
      de: `Willst du sie trotzdem machen, holt \`seminar reset ${id}\` ihre Dateien.`,
      en: `To do it all the same, \`seminar reset ${id}\` fetches its files.`,
    },
  });
}

/** The workspace around the current folder, and the exercise named or else the one being worked on. */
export function chosenExercise(id: string | undefined): { workspace: Workspace; manifest: Manifest } {
  const workspace = findWorkspace(process.cwd());
  const manifest = id ? findManifest(id) : currentExercise(workspace, readProgress(workspace), process.cwd())?.manifest;
  if (manifest) refuseUnfetched(workspace, manifest);
  if (manifest) return { workspace, manifest };
  throw badUsage(
    { de: 'Alle Übungen sind bestanden.', en: 'Every exercise is passed.' },
    { de: 'Nenne eine mit ihrer Id; `seminar list` zeigt sie.', en: 'Name one by its id; `seminar list` shows them.' },
  );
}
