// Reads the rows of a bank statement whose columns are matched, and what its titles say of the account.
import type { SheetRow } from '../../../../src/contract/sheets';
import { readSigned } from '../cells/amounts';
import { readRow } from '../cells/row';
import { isFilled, textOf, type GridRow } from '../grid';
import { tooManyRows } from '../refusals';
import type { Dating } from './dating';
import { requireWholeCells } from './doubts';
import { fieldReader } from './fields';
import type { Habits, Records } from './records';
import type { Table } from './table';

const ACCOUNT = /\b(?:account|acct?|a\/c|nuban)\b\W*(?:no|num|number)?\W*(\d{8,12})\b/i;
const OPENING =
  /(?:opening bal(?:ance)?|bal(?:ance)?\W+(?:b\/f|brought forward))[^\d(-]{0,12}([(-]?\d[\d,]*(?:\.\d+)?\)?(?: ?[cd]r\b)?)(?![\d/-])/i;
const SUMMARY =
  /^\W*(?:(?:grand |sub-? ?|page )?totals?(?: (?:debits?|credits?|withdrawals?|deposits?))?|(?:opening|closing) bal(?:ance)?|(?:bal(?:ance)?\W+)?(?:[bc]\/f|(?:brought|carried) forward))\W*$/i;

const wordsIn = ({ cells }: GridRow): string[] => cells.filter(isFilled).map(textOf);

export interface Heading {
  account?: string;
  /** In naira. */
  opening?: number;
}

export function headingOf({ titles, rows }: Table): Heading {
  const top = titles.map((row) => wordsIn(row).join(' ')).join('\n');
  const brought = rows[0] ? wordsIn(rows[0]).join(' ') : '';
  const opening = readSigned(OPENING.exec(`${top}\n${brought}`)?.[1] ?? 'not given', {});
  return {
    // A number cell has lost its leading zeros.
    account: ACCOUNT.exec(top)?.[1]?.padStart(10, '0'),
    opening: opening.problem === undefined ? Number(opening.value) : undefined,
  };
}

export function readStatementRows(table: Table, { slices }: Dating, habits: Habits, room: number): Records {
  const fieldsOf = fieldReader(table, slices[0]?.columns ?? [], null);
  const conventions = { ...table.conventions, monthFirst: habits.monthFirst.length > 0 };
  const [rows, asides]: [SheetRow[], Records['asides']] = [[], { note: [], total: [], hidden: [] }];
  for (const source of table.rows) {
    const row = readRow('statement', source.number, fieldsOf(source), () => conventions);
    const isDated = !row.problems?.some(({ column }) => column === 'date');
    const amounts = [row.debit, row.credit, row.amount];
    const movesMoney = amounts.some((cell) => (isDated ? cell : typeof cell === 'number' && cell !== 0));
    const isSummary = wordsIn(source).some((text) => SUMMARY.test(text) || (!isDated && /total|balance/i.test(text)));
    // A row with no date and no words is a total that has no label.
    const isBare = row.date === null && !row.narration;
    if (!movesMoney || isSummary || isBare) asides[movesMoney ? 'total' : 'note'].push(source.number);
    else {
      requireWholeCells(table, source);
      if (rows.push({ ...row, place: `${habits.where}row ${source.number}` }) > room) throw tooManyRows();
    }
  }
  return { rows, totals: [], asides };
}
