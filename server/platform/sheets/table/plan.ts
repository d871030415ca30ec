// Settles how a book is read, from its headings, the cooperative's remembered layouts and the officer's mapping.
import type { z } from 'zod';
import type { mapping, Memory } from '../../../../src/contract/layouts';
import { mustExist } from '../../../../src/domain/mustExist';
import { meaningsOf, type NameOrder, type ReadType } from '../../../../src/domain/sheets';
import { Refusal, refuseField } from '../../base/refusal';
import { distinct } from '../../base/sets';
import { columnLetter, isFilled, textOf, type Grid } from '../grid';
import {
  candidateOf,
  cutUp,
  doubtOfHeader,
  firstToRead,
  gridsIn,
  hasRows,
  memoryFor,
  quoted,
  withHeadingsIn,
  type Candidate,
  type Part,
} from './choose';
import { orderingOf, type Ordering } from './dateOrder';
import { datingOf, type Dating } from './dating';
import { isMoney, keysOf, missingFrom, signatureOf } from './header';
import { columnsOf, matchColumns, type Choices } from './match';
import { nameOf, readAs, type Doubt, type Table } from './table';

export type Answers = z.output<typeof mapping>;

export interface Worksheet {
  grid: Grid;
  tables: { table: Table; dating: Dating }[];
  /** The numbers of the rows that only repeat headings. */
  repeated: number[];
}

export interface Plan {
  /** Every worksheet that holds anything. */
  grids: Grid[];
  worksheets: Worksheet[];
  /** The table that the officer is shown. The others are read like it. */
  first: Table;
  choices: Choices;
  memory: Memory | undefined;
  ordering: Ordering;
  nameOrder: NameOrder | null;
  doubts: Doubt[];
}

function gridsNamed(grids: readonly Grid[], names: readonly string[]): Grid[] {
  const unknown = names.find((name) => !grids.some((grid) => grid.name === name));
  if (unknown === undefined) return grids.filter(({ name }) => names.includes(name));
  throw refuseField(422, 'mapping.worksheets', `The file has no filled worksheet ${quoted([unknown])}.`);
}

function choicesIn(type: ReadType, { header, rows }: Part, byLetter: Answers['columns'] = {}): Choices {
  const columns = columnsOf(header, rows);
  const meanings = Object.keys(meaningsOf(type));
  const choices = Object.entries(byLetter).map(([letter, meaning]) => {
    const column = columns.find(({ index }) => columnLetter(index) === letter.toUpperCase());
    if (!column) throw refuseField(422, 'mapping.columns', `The sheet has nothing in column ${letter.slice(0, 40)}.`);
    if (meanings.includes(meaning)) return [column.id, meaning] as const;
    throw refuseField(400, 'mapping.columns', `Column ${letter} must be one of ${meanings.join(', ')}.`);
  });
  return Object.fromEntries(choices);
}

export function doubtsOfColumns(table: Table): Doubt[] {
  const { type, columns, header, rows } = table;
  const own = columns.flatMap(({ index, doubt }): Doubt[] =>
    doubt ? [{ about: 'columns', column: columnLetter(index), message: doubt }] : [],
  );
  const missing = missingFrom(type, keysOf(columns));
  if (missing.length === 0) return own;
  const headings =
    header.headings.length > 0 ? ` Its headings are ${quoted(header.headings.map(({ text }) => text))}.` : '';
  const message = `The sheet has no column for ${missing.join(', nor for ').toLowerCase()}.${headings}`;
  const hasSpare = columns.some(({ key, index }) => !key && rows.some(({ cells }) => isFilled(cells[index])));
  return [{ about: 'columns', message, refuses: !hasSpare }, ...own];
}

const firstTable = ({ tables }: Worksheet): Table => mustExist(tables[0]).table;

/** Two worksheets are of one layout if they give the same fields, and leave the same columns in doubt. */
function shapeOf(worksheet: Worksheet): string {
  const { columns, type } = firstTable(worksheet);
  const telling = columns.filter(
    ({ key, doubt }) => doubt || (key && (type === 'members' || isMoney(type, key) || key === 'membershipCode')),
  );
  return distinct(telling.map(({ key = '', doubt, id }) => (doubt ? id : key)))
    .sort()
    .join();
}

/** The same member in two worksheets may be a copy, or last year's figure. Only contributions can be told apart, by month. */
function doubtOfOverlap(worksheets: readonly Worksheet[]): Doubt | undefined {
  const seenIn = new Map<string, string>();
  for (const { grid, tables } of worksheets) {
    for (const { table, dating } of tables) {
      const naming = ['membershipCode', 'staffNumber', 'username', 'nameInSheet', 'lastName'].flatMap((key) =>
        readAs(table, key),
      );
      const who = [naming[0], ...(naming[0]?.key === 'lastName' ? readAs(table, 'firstName') : [])];
      const when =
        table.type === 'contributions' ? ['contributionDate', 'year'].flatMap((key) => readAs(table, key)) : [];
      const month = table.type === 'contributions' ? dating.slices[0]?.date : '';
      for (const { cells } of table.records) {
        const [name, ...rest] = [...who, ...when].map((column) => textOf(column && cells[column.index]));
        const key = [name, ...rest, month].join();
        const earlier = seenIn.get(key) ?? grid.name;
        if (name && earlier !== grid.name) {
          return {
            about: 'worksheets',
            message: `${quoted([name])} is in both ${quoted([earlier])} and ${quoted([grid.name])}. Choose the worksheets to read.`,
          };
        }
        seenIn.set(key, grid.name);
      }
    }
  }
  return undefined;
}

function doubtOfNames(table: Table, order: NameOrder | null): Doubt | undefined {
  const [column] = table.type === 'members' && !order ? readAs(table, 'nameInSheet') : [];
  if (!column || table.rows.every(({ cells }) => /^$|,/.test(textOf(cells[column.index])))) return undefined;
  return {
    about: 'nameOrder',
    message: `Column ${nameOf(column)} does not say which name is the surname. Is it first or last?`,
  };
}

export function planReading(
  type: ReadType,
  book: readonly Grid[],
  answers: Answers,
  memories: readonly Memory[],
): Plan {
  const grids = gridsIn(book);
  const known = memories.map(({ signature }) => signature);
  const offered = answers.worksheets ? gridsNamed(grids, answers.worksheets) : grids;
  const found = firstToRead(offered.map((grid) => candidateOf(type, grid, known)));
  const lead: Candidate =
    answers.headingRow === undefined ? found : withHeadingsIn(type, found, answers.headingRow, known);
  if (lead.fits && !hasRows(lead) && answers.headingRow === undefined)
    throw new Refusal(422, 'The sheet has headings but no rows under them.');
  const memory = memoryFor(lead, memories);
  const choices = { ...memory?.meanings, ...choicesIn(type, mustExist(cutUp(type, lead).parts[0]), answers.columns) };

  function worksheetOf(candidate: Candidate): Worksheet {
    const { parts, repeated } = cutUp(type, candidate);
    const tables = parts
      .map((part) => matchColumns(part, choices))
      .map((table) => ({ table, dating: datingOf(table, answers.date) }));
    return { grid: candidate.grid, tables, repeated };
  }
  const main = worksheetOf(lead);
  const first = firstTable(main);
  const others = offered
    .filter((grid) => grid !== lead.grid && (answers.worksheets || !grid.hidden))
    .map((grid) => candidateOf(type, grid, [signatureOf(lead.header)]))
    .map((each) => (lead.header.rows.length === 0 ? withHeadingsIn(type, each, 0, []) : each))
    .filter((each) => answers.worksheets || (each.fits && hasRows(each)))
    .map(worksheetOf);
  const isAlike = (each: Worksheet): boolean => shapeOf(each) === shapeOf(main);
  const alike = [main, ...others.filter(isAlike)].sort((a, b) => grids.indexOf(a.grid) - grids.indexOf(b.grid));
  const stray = answers.worksheets && others.find((each) => !isAlike(each));
  const overlap = answers.worksheets || alike.length === 1 ? undefined : doubtOfOverlap(alike);
  const worksheets = overlap ? [main] : alike;

  const tables = worksheets.flatMap((each) => each.tables);
  const ordering = orderingOf(
    tables.map(({ table }) => table),
    answers.dateOrder,
    memory?.dateOrder,
  );
  const nameOrder = answers.nameOrder ?? memory?.nameOrder ?? readAs(first, 'nameInSheet')[0]?.nameOrder ?? null;
  // A list of members with amounts beside it is no register.
  const isMistaken = lead.other === 'members' && first.columns.some(({ key, doubt }) => doubt || isMoney(type, key));
  const doubts = [
    isMistaken || answers.columns ? undefined : doubtOfHeader(type, lead),
    stray && {
      about: 'worksheets' as const,
      message: `${quoted([stray.grid.name])} has other columns than ${quoted([main.grid.name])}. Read them one at a time.`,
    },
    overlap,
    ...doubtsOfColumns(first),
    doubtOfNames(first, nameOrder),
    ordering.doubt,
    tables.find(({ dating }) => dating.doubt)?.dating.doubt,
  ];
  return { grids, worksheets, first, choices, memory, ordering, nameOrder, doubts: doubts.filter((doubt) => !!doubt) };
}
