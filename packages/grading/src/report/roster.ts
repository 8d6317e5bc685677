import { Failure, lineAt, readTextFile, type Text } from '@seminar/text';
import { parse } from 'csv-parse/sync';
import { wordsOf } from './match.ts';
import type { Person } from './report.ts';

const headings = {
  name: /^((full|learner|student|participant|display|vollstaendiger|teilnehmer)? ?names?|learners?|students?|participants?|teilnehmer( ?in(nen)?)?|teilnehmende)$/,
  first: /^(first ?name|given ?name|forename|vorname)$/,
  last: /^(last ?name|surname|family ?name|nachname|familienname)$/,
  email: /^(e ?)?mail( ?add?resse?)?$/,
  id: /^((student|sis|user)? ?id( ?n(umber|ummer))?|sid|matrikel ?(nummer|nr)?|personal ?(nummer|nr)|identifier)$/,
  login: /^(git ?(hub|lab)( ?(user ?name|user|login|name))?|user ?name|login|benutzername|anmeldename|learner ?id)$/,
};
type Column = keyof typeof headings;

/** Twice the submissions that one `grade` takes. */
const limits = { bytes: 2 * 2 ** 20, lines: 20_000, headerWithin: 20 };

type Row = { cells: string[]; line: number };

function rowsOf(text: string, delimiter: string): Row[] | number {
  try {
    const options = { delimiter, relax_column_count: true, relax_quotes: true, trim: true, info: true };
    const records = parse(text, options) as unknown as { record: string[]; info: { lines: number } }[];
    return records
      .map(({ record, info }) => ({ cells: record.map((cell) => cell.replace(/\s+/g, ' ').trim()), line: info.lines }))
      .filter(({ cells }) => cells.some((cell) => /[\p{L}\p{N}]/u.test(cell)));
  } catch (error) {
    return (error as { lines?: number }).lines ?? 1;
  }
}

function columnsIn({ cells }: Row): Partial<Record<Column, number>> {
  const titles = cells.map((cell) => wordsOf(cell).join(' '));
  const found = Object.entries(headings).map(
    ([column, heading]) => [column, titles.findIndex((title) => heading.test(title))] as const,
  );
  return Object.fromEntries(found.filter(([, index]) => index >= 0));
}

/** The row that names the most columns, under the separator that makes it do so. Title rows may stand above it. */
function findTable(text: string, name: string) {
  const readings = [',', ';', '\t', '|'].map((delimiter) => rowsOf(text, delimiter));
  const [table] = readings
    .flatMap((rows) =>
      typeof rows === 'number'
        ? []
        : rows.slice(0, limits.headerWithin).map((row, at) => ({ rows, at, columns: columnsIn(row) })),
    )
    .filter(({ columns }) => Object.keys(columns).length > 0)
    .sort((a, b) => Object.keys(b.columns).length - Object.keys(a.columns).length);
  if (table) return table;
  const broken = readings.find((rows) => typeof rows === 'number');
  throw broken ? openQuote(name, broken) : noHeading(name);
}

/** Reads who should hand in, from a CSV file as a spreadsheet or a learning platform saves it. */
export function readRoster(path: string, name = path): Person[] {
  // A spreadsheet saves the empty rows below a table too, as separators alone.
  const text = readTextFile(path, name, limits.bytes).replace(/(?<![\s,;|])[\s,;|]+$/, '');
  if (lineAt(text, text.length) > limits.lines) throw tooLong(name);
  const { rows, at, columns } = findTable(text, name);
  const heading = rows[at]?.cells ?? [];
  const people = rows.slice(at + 1).flatMap(({ cells, line }) => {
    if (cells.join() === heading.join() || cells[0]?.startsWith('#')) return [];
    if (heading.length > 1 && cells.slice(heading.length).some(Boolean)) throw extraCells(name, line);
    // With one column there is no separator to go by, and "Lovelace, Ada" is one name.
    const row = heading.length === 1 ? [cells.filter(Boolean).join(', ')] : cells;
    const cell = (column: Column) => row[columns[column] ?? -1] ?? '';
    // Beside "Vorname", "Name" is the surname.
    const parts = cell('name') && cell('last') ? [cell('name')] : [cell('first'), cell('last') || cell('name')];
    const fullName = parts[1]?.startsWith(`${parts[0]} `) ? parts[1] : parts.filter(Boolean).join(' ');
    const [id, email, login] = [cell('id'), cell('email'), cell('login')];
    const person = {
      name: fullName || login || email || id,
      id,
      email,
      keys: [login, email.split('@')[0] ?? '', id].filter(Boolean),
    };
    return person.name ? [person] : [];
  });
  if (people.length === 0) throw nobody(name);
  return [...new Map(people.map((person) => [JSON.stringify(person), person])).values()];
}

const refusal = (message: Text, fix: Text) => new Failure({ cause: 'roster-invalid', message, fix });

const noHeading = (name: string) =>
  refusal(
    {
      de: `In den ersten ${limits.headerWithin} Zeilen von ${name} fehlt die Kopfzeile.`,
      en: `${name} has no header row in its first ${limits.headerWithin} rows.`,
    },
    {
      de: 'Überschreibe die Spalten mit Name (oder Vorname und Nachname), und wenn du magst mit E-Mail, ID und GitHub.',
      en: 'Head the columns Name (or First name and Last name), and if you like Email, ID and GitHub.',
    },
  );

const openQuote = (name: string, line: number) =>
  refusal(
    {
      de: `${name}, bis Zeile ${line}: Ein Anführungszeichen bleibt offen.`,
      en: `${name}, up to line ${line}: a quotation mark is left open.`,
    },
    { de: 'Schließe es, oder speichere die Datei neu als CSV.', en: 'Close it, or save the file as CSV again.' },
  );

const extraCells = (name: string, line: number) =>
  refusal(
    {
      de: `${name}, Zeile ${line}: mehr Felder als in der Kopfzeile.`,
      en: `${name}, line ${line}: more cells than the header row has.`,
    },
    {
      de: 'Setze einen Namen, in dem das Trennzeichen vorkommt, in Anführungszeichen.',
      en: 'Put a name that has the separator in it in quotation marks.',
    },
  );

const nobody = (name: string) =>
  refusal(
    { de: `In ${name} steht niemand.`, en: `${name} lists nobody.` },
    { de: 'Trage unter der Kopfzeile eine Person pro Zeile ein.', en: 'Put one person in each row under the header.' },
  );

const tooLong = (name: string) =>
  refusal(
    { de: `${name} hat mehr als ${limits.lines} Zeilen.`, en: `${name} has more than ${limits.lines} lines.` },
    { de: 'Behalte nur, wer an diesem Kurs teilnimmt.', en: 'Keep only those who take this course.' },
  );
