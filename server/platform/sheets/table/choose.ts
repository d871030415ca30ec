import { SHEETS, type SheetType } from '../../../../src/domain/sheets';
import { listSome } from '../../../../src/domain/text';
import { Refusal } from '../../base/refusal';
import type { Grid, GridRow } from '../grid';
import { findHeader, likelierType, missingFrom, type Header } from './header';
import { FULL_NAME } from './headings';

/** The worksheet that comes with a template, and holds no records. */
export const NOTES_SHEET = 'How to fill it in';

interface Candidate {
  grid: Grid;
  header: Header | undefined;
  other: SheetType | undefined;
}

interface Chosen {
  grid: Grid;
  header: Header;
  notes: string[];
}

export const rowsBelow = (grid: Grid, header: Header): GridRow[] =>
  grid.rows.filter((row) => header.rows.every(({ number }) => row.number > number));

const quoted = (names: string[]): string =>
  listSome(
    names.map((name) => `"${name}"`),
    12,
  );

function whyNot(type: SheetType, { header, other }: Candidate): string {
  const { title, columns } = SHEETS[type];
  const missing = header ? missingFrom(type, header) : [];
  const lacks = missing.length > 0 ? `It has no column for ${missing.join(', nor for ')}.` : '';
  if (other) return `This looks like a sheet of ${SHEETS[other].title}, not of ${title}. ${lacks}`.trim();
  if (!header) {
    return `No row of headings was found. A sheet of ${title} has ${columns.map(({ label }) => label).join(', ')}.`;
  }
  const [name] = header.columns.get(FULL_NAME) ?? [];
  if (name) {
    return (
      `The column "${name.text}" does not say which name is the surname. Use First Name and Last Name columns, ` +
      'or head it "Name (surname first)" or "Name (surname last)".'
    );
  }
  const found = header.texts.filter(Boolean).map((text) => text.slice(0, 40));
  return `The sheet has no column for ${missing.join(', nor for ').toLowerCase()}. Its headings are ${quoted(found)}.`;
}

/** The first worksheet that has the type's columns and something under them. A hidden one comes last. */
export function chooseGrid(type: SheetType, grids: readonly Grid[]): Chosen {
  const candidates = grids
    .filter((grid) => grid.rows.length > 0 && grid.name !== NOTES_SHEET)
    .sort((a, b) => Number(a.hidden ?? false) - Number(b.hidden ?? false))
    .map((grid): Candidate => {
      const header = findHeader(type, grid);
      return { grid, header, other: likelierType(type, grid, header) };
    });
  const fitting = candidates.flatMap(({ grid, header, other }) =>
    header && !other && missingFrom(type, header).length === 0 ? [{ grid, header }] : [],
  );
  const [chosen, ...alike] = fitting.filter(({ grid, header }) => rowsBelow(grid, header).length > 0);
  if (!chosen) {
    if (fitting.length > 0) throw new Refusal(422, 'The sheet has headings but no rows under them.');
    const nearness = ({ header, other }: Candidate): number => (header?.columns.size ?? 0) + (other ? 1.5 : 0);
    const [nearest] = candidates.sort((a, b) => nearness(b) - nearness(a));
    throw new Refusal(422, nearest ? whyNot(type, nearest) : 'The file is empty.');
  }

  const alikeNames = alike.map(({ grid }) => grid.name);
  const rest = candidates
    .map(({ grid }) => grid.name)
    .filter((name) => ![chosen.grid.name, ...alikeNames].includes(name));
  const notes = [
    alike.length + rest.length > 0 && `Only the worksheet "${chosen.grid.name}" was read.`,
    alike.length > 0 && `More rows of this type are in ${quoted(alikeNames)}: upload each as a file of its own.`,
    rest.length > 0 && `Worksheets left out: ${quoted(rest)}.`,
  ];
  return { ...chosen, notes: notes.filter((note) => note !== false) };
}
