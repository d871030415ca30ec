import type { Layout, Memory, Question, StatedTotal } from '../../../../src/contract/layouts';
import type { SheetRow } from '../../../../src/contract/sheets';
import { LIMITS } from '../../../../src/domain/limits';
import { kobo, toNaira } from '../../../../src/domain/money';
import type { ReadType } from '../../../../src/domain/sheets';
import { listSome } from '../../../../src/domain/text';
import { Refusal } from '../../base/refusal';
import { distinct } from '../../base/sets';
import { columnLetter, isFilled, type Book } from '../grid';
import { quoted } from './choose';
import { layoutOf } from './layout';
import { hasMainAmount } from './money';
import { doubtsOfColumns, planReading, type Answers, type Plan } from './plan';
import { readRecords } from './records';
import { headingOf, readStatementRows, type Heading } from './statementRows';
import { holdBack, type Table } from './table';

export interface ReadSheet {
  rows: SheetRow[];
  /** Sentences on how it was read, and on whatever was left out. */
  notes: string[];
  questions: Question[];
  layout: Layout;
  totals: StatedTotal[];
  /** Of a bank statement: what the titles of each worksheet say. */
  headings?: Heading[];
}

export interface Guidance {
  /** Left out by a caller who cannot be asked anything. */
  mapping?: Answers;
  memories?: readonly Memory[];
}

const listing = (what: string, items: readonly string[]): string[] =>
  items.length > 0 ? [`${what}: ${listSome(items, 20)}.`] : [];

/** Says "row" before the numbers, since one alone would read as a count. */
const rowListing = (what: string, rows: readonly string[]): string[] =>
  rows.length > 0 ? [`${what}: ${rows.length > 1 ? 'rows' : 'row'} ${listSome(rows, 20)}.`] : [];

const unusedIn = ({ columns, records }: Table): string[] =>
  columns
    .filter(({ key, doubt, index }) => !key && !doubt && records.some(({ cells }) => isFilled(cells[index])))
    .map(({ text, index }) => (text ? `"${text.slice(0, 40)}"` : `${columnLetter(index)} (no heading)`));

function notesOn({ grids, worksheets, first, memory, ordering, doubts }: Plan): string[] {
  const read = worksheets.map(({ grid }) => grid.name);
  const rest = grids.map(({ name }) => name).filter((name) => !read.includes(name));
  const notes = [
    memory && 'The columns are matched as they were for an earlier sheet with these headings.',
    ordering.order === 'MONTH_FIRST' && 'Dates are read with the month first.',
    first.type === 'contributions' &&
      doubts.length === 0 &&
      !hasMainAmount(first) &&
      "The sheet has no amounts deducted, so each member's mandate is recorded.",
    read.length > 1 && `Worksheets read: ${quoted(read)}.`,
    read.length === 1 && rest.length > 0 && `Only the worksheet ${quoted(read)} was read.`,
    rest.length > 0 && `Worksheets left out: ${quoted(rest)}.`,
    ...distinct(worksheets.flatMap(({ tables }) => tables.map(({ dating }) => dating.note))),
  ];
  return notes.filter((note) => typeof note === 'string');
}

export function readTable(type: ReadType, book: Book, { mapping, memories = [] }: Guidance = {}): ReadSheet {
  const plan = planReading(type, book.grids, mapping ?? {}, memories);
  const { worksheets, first, ordering, nameOrder, doubts } = plan;
  const refusal = mapping ? undefined : doubts.find(({ refuses }) => refuses);
  if (refusal) throw new Refusal(422, refusal.message);

  let room: number = LIMITS.rows;
  const read = worksheets.flatMap(({ grid, tables, repeated }) => {
    const where = worksheets.length > 1 ? `${grid.name}, ` : '';
    const named = (numbers: number[]): string[] =>
      numbers.map((number) => (where ? `${number} of ${quoted([grid.name])}` : String(number)));
    return tables.map(({ table, dating }, at) => {
      const { rows, totals, asides } = (type === 'statement' ? readStatementRows : readRecords)(
        table,
        dating,
        { nameOrder, monthFirst: ordering.monthFirst, where },
        room,
      );
      room -= rows.length;
      // Only the first table's columns can be asked about.
      const [own] = table === first || doubts.length > 0 ? [] : doubtsOfColumns(table);
      if (own)
        holdBack(
          type,
          rows,
          `${own.message} To answer this, choose row ${table.header.rows[0]?.number} as the headings.`,
        );
      const titles = at === 0 ? table.titles.map(({ number }) => number) : [];
      const leftOut = {
        note: named([...titles, ...asides.note]),
        heading: named(at === 0 ? repeated : []),
        total: named(asides.total),
        hidden: named(asides.hidden),
      };
      return { rows, totals, unused: unusedIn(table), ...leftOut };
    });
  });
  const rows = read.flatMap((each) => each.rows);
  const [question] = doubts;
  if (rows.length === 0 && !question) throw new Refusal(422, 'The sheet has headings but no records under them.');
  if (question) holdBack(type, rows, question.message);
  if (rows.some(({ place }) => place)) rows.forEach((row, at) => (row.row = at + 1));

  const all = (kind: 'unused' | 'note' | 'heading' | 'total' | 'hidden'): string[] =>
    distinct(read.flatMap((each) => each[kind]));
  return {
    rows,
    notes: [
      ...book.notes,
      ...notesOn(plan),
      ...listing('Columns left out', all('unused')),
      ...rowListing('Left out as titles or notes', all('note')),
      ...rowListing('Left out as repeated headings', all('heading')),
      ...rowListing('Left out as totals', all('total')),
      ...rowListing('Hidden, but read', all('hidden')),
    ],
    questions: doubts.map(({ refuses: _r, ...asked }) => asked),
    layout: layoutOf(plan, mapping ?? {}),
    ...(type === 'statement' && {
      headings: worksheets.flatMap(({ tables }) => tables.slice(0, 1).map(({ table }) => headingOf(table))),
    }),
    totals: read
      .flatMap((each) => each.totals)
      .map(({ kobo: stated, first: top, last, ...total }) => ({
        ...total,
        amount: toNaira(kobo(stated)),
        from: top.row,
        to: last.row,
      })),
  };
}
