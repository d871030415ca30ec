// Chooses the worksheets to read, and cuts each into tables.
import type { Memory } from '../../../../src/contract/layouts';
import { SHEETS, templateColumnsOf, type ReadType } from '../../../../src/domain/sheets';
import { listSome } from '../../../../src/domain/text';
import { Refusal, refuseField } from '../../base/refusal';
import { isFilled, textOf, type Grid, type GridRow, type Raw } from '../grid';
import {
  findHeader,
  headerIn,
  isWhole,
  keysOf,
  likelierType,
  missingFrom,
  ROWS_SEARCHED,
  signatureOf,
  type Header,
} from './header';
import type { Doubt, Table } from './table';

/** The worksheet that comes with a template, and holds no records. */
export const NOTES_SHEET = 'How to fill it in';

const NAMING = ['membershipCode', 'staffNumber', 'nameInSheet'];

export interface Candidate {
  grid: Grid;
  header: Header;
  /** The type of sheet that it looks more like. */
  other?: ReadType;
  isFound: boolean;
  fits: boolean;
}

export const quoted = (names: readonly string[]): string =>
  listSome(
    names.map((name) => `"${name.slice(0, 40)}"`),
    12,
  );

const rowsBelow = (grid: Grid, { rows }: Header): GridRow[] =>
  grid.rows.filter((row) => rows.every(({ number }) => row.number > number));

/** Where no heading is known, the first of the widest rows is offered as the headings. */
function widestRow(type: ReadType, { rows }: Grid): Header {
  const widthOf = ({ cells }: GridRow): number => cells.filter(isFilled).length;
  return headerIn(
    type,
    rows
      .slice(0, ROWS_SEARCHED)
      .toSorted((a, b) => widthOf(b) - widthOf(a))
      .slice(0, 1),
  );
}

export function candidateOf(type: ReadType, grid: Grid, known: readonly string[]): Candidate {
  const found = findHeader(type, grid, known);
  if (found && known.includes(signatureOf(found))) return { grid, header: found, isFound: true, fits: true };
  const other = likelierType(type, grid, found);
  const fits = !!found && !other && isWhole(type, found);
  return { grid, header: found ?? widestRow(type, grid), other, isFound: !!found, fits };
}

export function withHeadingsIn(type: ReadType, { grid }: Candidate, row: number, known: readonly string[]): Candidate {
  if (row > 0 && !grid.rows.some(({ number }) => number === row)) {
    throw refuseField(422, 'mapping.headingRow', `Row ${row} is empty, so it cannot hold the headings.`);
  }
  const header = row > 0 ? findHeader(type, grid, known, row) : undefined;
  return { grid, header: header ?? { rows: [], headings: [] }, isFound: true, fits: true };
}

/** The worksheets that hold anything, with a hidden one last. */
export const gridsIn = (grids: readonly Grid[]): Grid[] =>
  grids
    .filter((grid) => grid.rows.length > 0 && grid.name !== NOTES_SHEET)
    .sort((a, b) => Number(a.hidden ?? false) - Number(b.hidden ?? false));

export const hasRows = ({ grid, header }: Candidate): boolean => rowsBelow(grid, header).length > 0;

/** The first worksheet that has the type's columns and something under them, or else the nearest to that. */
export function firstToRead(candidates: readonly Candidate[]): Candidate {
  const fitting = candidates.filter(({ fits }) => fits);
  const nearness = ({ header, other }: Candidate): number => keysOf(header.headings).length + (other ? 1.5 : 0);
  // A code and anything else fit a sheet of contributions, so a list of members could pass for one.
  const hasFigures = ({ header }: Candidate): boolean =>
    header.headings.some(({ key }) => key && !NAMING.includes(key));
  const withRows = fitting.filter(hasRows);
  const [first = candidates.toSorted((a, b) => nearness(b) - nearness(a))[0]] = [
    ...withRows.filter(hasFigures),
    ...withRows,
    ...fitting,
  ];
  if (!first) throw new Refusal(422, 'The file is empty.');
  return first;
}

export function doubtOfHeader(type: ReadType, { header, other, isFound }: Candidate): Doubt | undefined {
  const { title } = SHEETS[type];
  const missing = isFound ? missingFrom(type, keysOf(header.headings)) : [];
  const lacks = missing.length > 0 ? ` It has no column for ${missing.join(', nor for ')}.` : '';
  const labels = templateColumnsOf(type)
    .filter(({ lenient }) => !lenient)
    .map(({ label }) => label);
  const message = other
    ? `This looks like a sheet of ${SHEETS[other].title}, not of ${title}.${lacks}`
    : !isFound && `No row of headings was found that has a known one. A sheet of ${title} has ${labels.join(', ')}.`;
  return message ? { about: 'headingRow', message, refuses: true } : undefined;
}

/** Printed pages repeat their headings, and a second table may have them in another order. */
function headerAgain(type: ReadType, row: GridRow): Header | undefined {
  const hasFigure = (cell: Raw): boolean => /\d\d/.test(textOf(cell)) && !/[a-z]{3}\W+(?:20)?\d\d$/i.test(textOf(cell));
  if (row.cells.some(hasFigure)) return undefined;
  const header = headerIn(type, [row]);
  return isWhole(type, header) && keysOf(header.headings).length > 1 ? header : undefined;
}

const repeats = (header: Header, { cells }: GridRow): boolean =>
  header.rows.some(
    (row) => row.cells.length === cells.length && cells.every((cell, at) => textOf(cell) === textOf(row.cells[at])),
  );

export type Part = Pick<Table, 'type' | 'grid' | 'header' | 'titles' | 'rows'>;

/** The worksheet's tables, and the numbers of the rows that only repeat headings. */
export function cutUp(type: ReadType, { grid, header }: Candidate): { parts: Part[]; repeated: number[] } {
  const titles = grid.rows.filter((row) => row.number < (header.rows[0]?.number ?? 0));
  let part: Part = { type, grid, header, titles, rows: [] };
  const [parts, repeated] = [[part], [] as number[]];
  for (const row of rowsBelow(grid, header)) {
    const isRepeat = repeats(part.header, row);
    const next = isRepeat || header.rows.length === 0 ? undefined : headerAgain(type, row);
    if (isRepeat || next) repeated.push(row.number);
    else part.rows.push(row);
    if (!next) continue;
    const isTitle = ({ cells }: GridRow): boolean => cells.filter(isFilled).length === 1;
    const own = part.rows.slice(part.rows.findLastIndex((each) => !isTitle(each)) + 1);
    part = { type, grid, header: next, titles: own.length > 0 ? own : titles, rows: [] };
    parts.push(part);
  }
  return { parts, repeated };
}

export const memoryFor = ({ header }: Candidate, memories: readonly Memory[]): Memory | undefined =>
  memories.find(({ signature }) => header.rows.length > 0 && signature === signatureOf(header));
