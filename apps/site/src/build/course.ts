import { readdirSync } from 'node:fs';
import { type Manifest, readCourse } from '@seminar/workspace';
import { checkCourse } from './faults.ts';
import { type Deck, readDecks } from './modules.ts';
import { paths } from './paths.ts';
import type { Fault, Report } from './slides.ts';

export type Course = { decks: Deck[]; exercises: Manifest[]; faults: Fault[] };

const namesIn = (folder: string, ending: string) =>
  readdirSync(folder).flatMap((file) => (file.endsWith(ending) ? file.slice(0, -ending.length) : []));

/** The outline of the modules, and all that is wrong with it. */
export function readOutline({ modules, glossary, kit } = paths): Course {
  const faults: Fault[] = [];
  const report: Report = (place, message) => faults.push({ ...place, message });
  const decks = readDecks(modules, namesIn(kit, '.astro'), report);
  const exercises = readCourse();
  checkCourse(decks, { terms: namesIn(glossary, '.yaml'), exercises: exercises.map(({ id }) => id) }, report);
  return { decks, exercises, faults };
}
