import { SHEET_TYPES, SHEETS, type SheetType } from '../../../../src/domain/sheets';
import { Refusal } from '../../base/refusal';
import { groupBy } from '../../base/sets';
import { columnLetter, marksOf, textOf, type Grid, type GridRow } from '../grid';
import { FULL_NAME, meaningOf, SURNAME_FIRST, SURNAME_LAST, type Meaning } from './headings';

interface Heading extends Meaning {
  index: number;
  text: string;
}

export interface Header {
  /** One, or two where the headings run over two rows. */
  rows: GridRow[];
  /** The heading of every column, recognised or not. Blank ones are holes in the array. */
  texts: string[];
  /** The headings found for each column key. Only guarantors may have several. */
  columns: Map<string, Heading[]>;
}

const ROWS_SEARCHED = 60;
/** The sheet needs one of these, although no single one is required. */
const ONE_OF: Partial<Record<SheetType, string[]>> = {
  repayments: ['numberOfRepayment', 'amount'],
  balances: ['savings', 'investment', 'profit'],
};

export function headerIn(type: SheetType, rows: GridRow[]): Header {
  const texts: string[] = [];
  const headings: Heading[] = [];
  const [top, bottom] = rows;
  const indexes = new Set(rows.flatMap((row) => Object.keys(row.cells).map(Number)));
  for (const index of [...indexes].sort((a, b) => a - b)) {
    const [upper, lower] = [top?.cells[index], bottom?.cells[index]];
    if (marksOf(lower ?? upper).mergedWith === 'left') continue;
    const parts = [...new Set([textOf(upper), textOf(lower)])].filter(Boolean);
    const text = (texts[index] = parts.join(' '));
    // Never match on the upper row alone, or the first record could pass for a second row of headings.
    const half = parts.length === 2 ? meaningOf(type, textOf(lower)) : undefined;
    const meaning = meaningOf(type, text) ?? (half && { ...half, loose: true });
    if (meaning) headings.push({ ...meaning, index, text });
  }
  const columns = groupBy(headings, (heading) => heading.key);
  for (const [key, rivals] of columns) {
    const usual = rivals.filter((heading) => !heading.loose);
    if (usual.length > 0) columns.set(key, usual);
  }
  if (columns.has('firstName') && columns.has('lastName')) {
    for (const key of [FULL_NAME, SURNAME_FIRST, SURNAME_LAST]) columns.delete(key);
  }
  return { rows, texts, columns };
}

/** The labels of the columns that the type needs and the header lacks. */
export function missingFrom(type: SheetType, { columns }: Header): string[] {
  if (columns.has(SURNAME_FIRST) || columns.has(SURNAME_LAST)) return [];
  const all = SHEETS[type].columns;
  const missing = all.filter(({ key, required }) => required && !columns.has(key)).map(({ label }) => label);
  const choices = all.filter(({ key }) => ONE_OF[type]?.includes(key));
  const lacksChoice = choices.length > 0 && !choices.some(({ key }) => columns.has(key));
  return lacksChoice ? [...missing, choices.map(({ label }) => label).join(' or ')] : missing;
}

const headingsOf = ({ columns }: Header): Heading[] => [...columns.values()].flat();

/** The row near the top that names most columns. Two rows are taken together only where that names more. */
export function findHeader(type: SheetType, { rows }: Grid): Header | undefined {
  const top = rows.slice(0, ROWS_SEARCHED);
  const pairs = top.flatMap((row, at) => {
    const next = top[at + 1];
    return next?.number === row.number + 1 ? [[row, next]] : [];
  });
  const scoreOf = (header: Header): number => header.columns.size + (missingFrom(type, header).length === 0 ? 100 : 0);
  let best: Header | undefined;
  for (const candidate of [...top.map((row) => [row]), ...pairs]) {
    const header = headerIn(type, candidate);
    if (scoreOf(header) > (best ? scoreOf(best) : 0)) best = header;
  }
  return best;
}

/** Another type of sheet whose columns are all here, if it explains these headings and more, or is the only fit. */
export function likelierType(type: SheetType, grid: Grid, header: Header | undefined): SheetType | undefined {
  const sureOf = (each: Header): number => headingsOf(each).filter((heading) => !heading.loose).length;
  const fits = header && missingFrom(type, header).length === 0;
  const rivals = SHEET_TYPES.filter((other) => other !== type).flatMap((other) => {
    const rival = findHeader(other, grid);
    if (!rival || missingFrom(other, rival).length > 0 || sureOf(rival) <= (header ? sureOf(header) : 0)) return [];
    const explained = new Set(headingsOf(rival).map(({ index }) => index));
    if (fits && !headingsOf(header).every(({ index }) => explained.has(index))) return [];
    return [{ other, sure: sureOf(rival) }];
  });
  return rivals.sort((a, b) => b.sure - a.sure)[0]?.other;
}

export function requireOneColumnEach(type: SheetType, { columns }: Header): void {
  for (const [key, headings] of columns) {
    if (headings.length === 1 || key === 'guarantors') continue;
    const label = SHEETS[type].columns.find((column) => column.key === key)?.label ?? 'name';
    const named = headings.slice(0, 3).map(({ index, text }) => `${columnLetter(index)} ("${text}")`);
    throw new Refusal(422, `Columns ${named.join(' and ')} could each be the ${label}. Remove or rename all but one.`);
  }
}
