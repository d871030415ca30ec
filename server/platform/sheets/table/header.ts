// Finds a worksheet's headings, and what each says by itself.
import { SHEET_TYPES, SHEETS, type ReadType } from '../../../../src/domain/sheets';
import { fingerprintOf } from '../../base/fingerprint';
import { distinct } from '../../base/sets';
import { marksOf, type Grid, type GridRow } from '../grid';
import { keyOf, LONGEST_HEADING, meaningOf, type Meaning } from './headings';
import { inWords, mentionsIn, type Mention } from './mentions';

export interface Heading extends Partial<Meaning> {
  index: number;
  text: string;
  /** The heading without its date, in a form that is the same next month. */
  name: string;
  /** The date in it, as in "MARCH" or "Savings as at 31/12/2025". */
  when?: Mention;
}

export interface Header {
  /** One, or two where the headings run over two rows. A sheet without headings has none. */
  rows: GridRow[];
  headings: Heading[];
}

export const ROWS_SEARCHED = 60;
/** The sheet needs one of these, although no single one is required. */
const ONE_OF: Partial<Record<ReadType, string[]>> = {
  repayments: ['numberOfRepayment', 'amount'],
  balances: ['savings', 'investment', 'profit'],
  statement: ['debit', 'credit', 'amount'],
};
const IDENTIFIERS = ['membershipCode', 'staffNumber'];
const LEADS_TO_DATE = /\b(?:as (?:at|of|on)|for(?: the month of)?|in|at)\W*$/;

export const isMoney = (type: ReadType, key: string | undefined): boolean =>
  SHEETS[type].columns.some((column) => column.key === key && column.kind === 'amount');

function headingOf(type: ReadType, index: number, text: string): Heading {
  const [when, second] = text.length > LONGEST_HEADING ? [] : mentionsIn(text);
  if (!when || second) return { index, text, name: keyOf(text.slice(0, LONGEST_HEADING)), ...meaningOf(type, text) };
  const rest = `${when.before.replace(LEADS_TO_DATE, '')} ${when.after}`.trim();
  const isMonthAlone = type === 'contributions' && keyOf(rest) === '';
  const meaning = isMonthAlone ? { key: 'amount', loose: true } : meaningOf(type, rest);
  return { index, text, name: `${keyOf(rest)}@`, when, ...(isMoney(type, meaning?.key) && meaning) };
}

export function headerIn(type: ReadType, rows: GridRow[]): Header {
  const [top, bottom] = rows;
  const indexes = distinct(rows.flatMap((row) => Object.keys(row.cells).map(Number)));
  const headings = indexes
    .sort((a, b) => a - b)
    .flatMap((index): Heading | Heading[] => {
      const [upper, lower] = [top?.cells[index], bottom?.cells[index]];
      const parts = distinct([inWords(upper), inWords(lower)]).filter(Boolean);
      if (parts.length === 0 || marksOf(lower ?? upper).mergedWith === 'left') return [];
      const whole = headingOf(type, index, parts.join(' '));
      // Never match on the upper row alone, or the first record could pass for a second row of headings.
      const half = !whole.key && parts.length === 2 ? meaningOf(type, inWords(lower)) : undefined;
      return half ? { ...whole, ...half, loose: true } : whole;
    });
  return { rows, headings };
}

export const keysOf = (headings: readonly Pick<Heading, 'key'>[]): string[] =>
  distinct(headings.flatMap(({ key }) => key ?? []));

/** The labels of the columns that the type needs and these lack. A date may also come from a title, so is left aside. */
export function missingFrom(type: ReadType, keys: readonly string[]): string[] {
  const { columns, datedBy } = SHEETS[type];
  const isIdentified = IDENTIFIERS.some((key) => keys.includes(key));
  const onlyUpdates =
    isIdentified && columns.some(({ key, lenient }) => lenient && !IDENTIFIERS.includes(key) && keys.includes(key));
  if (type === 'members' && (keys.includes('nameInSheet') || onlyUpdates)) return [];
  const has = (key: string): boolean =>
    keys.includes(key) || key === datedBy || (key === 'membershipCode' && isIdentified);
  const missing = columns
    .filter(({ key, required }) => required && !has(key))
    .map(({ key, label }) => (key === 'membershipCode' ? `${label} or Staff Number` : label));
  const choices = columns.filter(({ key }) => ONE_OF[type]?.includes(key));
  const lacksChoice = choices.length > 0 && !choices.some(({ key }) => keys.includes(key));
  return lacksChoice ? [...missing, choices.map(({ label }) => label).join(' or ')] : missing;
}

export function isWhole(type: ReadType, { headings }: Header): boolean {
  const keys = keysOf(headings);
  return headings.length > 1 && missingFrom(type, keys).length === 0;
}

/** Equal for two sheets with the same headings, in any order and of any month. */
export const signatureOf = ({ headings }: Header): string =>
  fingerprintOf(distinct(headings.map(({ name }) => name)).sort());

/**
 * The row near the top whose headings are known from before, or else that names most columns. Two rows are taken
 * together only where that names more. With `at`, the headings begin in that row.
 */
export function findHeader(type: ReadType, grid: Grid, known: readonly string[] = [], at?: number): Header | undefined {
  const first = at === undefined ? 0 : grid.rows.findIndex(({ number }) => number === at);
  const top = grid.rows.slice(first, first + (at === undefined ? ROWS_SEARCHED : 1));
  const pairs = top.flatMap((row, index) => {
    const next = grid.rows[first + index + 1];
    return next?.number === row.number + 1 ? [[row, next]] : [];
  });
  const scoreOf = (header: Header): number =>
    distinct(header.headings.flatMap(({ key, when }) => (key ? `${key} ${isMoney(type, key) && when?.month}` : [])))
      .length +
    (isWhole(type, header) ? 100 : 0) +
    (known.length > 0 && known.includes(signatureOf(header)) ? 1000 : 0);
  let best = { header: undefined as Header | undefined, score: at === undefined ? 0 : -1 };
  for (const candidate of [...top.map((row) => [row]), ...pairs]) {
    const header = headerIn(type, candidate);
    const score = scoreOf(header);
    if (score > best.score) best = { header, score };
  }
  return best.header;
}

/** A whole name is no sign of a type, since every type may have one. */
const telling = ({ headings }: Header): Heading[] => headings.filter(({ key }) => key && key !== 'nameInSheet');

/** Another type of sheet whose required columns are all here, if it explains these headings and more, or is the only fit. */
export function likelierType(type: ReadType, grid: Grid, header: Header | undefined): ReadType | undefined {
  const sureOf = (each: Header): number => telling(each).filter((heading) => !heading.loose).length;
  const fits = header && isWhole(type, header);
  const rivals = SHEET_TYPES.filter((other) => other !== type).flatMap((other) => {
    const rival = findHeader(other, grid);
    const keys = keysOf(rival?.headings ?? []);
    const lacksColumn = SHEETS[other].columns.some(({ key, required }) => required && !keys.includes(key));
    if (!rival || lacksColumn || !isWhole(other, rival) || sureOf(rival) <= (header ? sureOf(header) : 0)) return [];
    const explained = new Set(telling(rival).map(({ index }) => index));
    if (fits && !telling(header).every(({ index }) => explained.has(index))) return [];
    return [{ other, sure: sureOf(rival) }];
  });
  return rivals.sort((a, b) => b.sure - a.sure)[0]?.other;
}
