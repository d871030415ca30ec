// A sheet of contributions in a treasurer's own layout, and what the rules make of it under each mapping. Both
// members have a mandate of ₦20,000, and January is locked.
import type { Row } from './sheets';

export interface Mapping {
  headingRow?: number;
  columns?: { C: 'amount' };
  date?: string;
}

export const FOREIGN = 'foreign.csv';
export const FOREIGN_TEXT = 'Coop No,Month,Savings\nCOOP0005,February 2026,20000\nCOOP0001,February 2026,';
export const IN_JANUARY = '2026-01-10';

const QUESTIONS = {
  savings: {
    about: 'columns',
    column: 'C',
    message: `Column C ("Savings") could be the month's contribution (Amount Deducted), or come on top of the mandate (Fund Savings).`,
  },
  code: { about: 'columns', message: 'The sheet has no column for membership code or staff number.' },
  amounts: {
    about: 'columns',
    column: 'C',
    message: 'Column C (no heading) holds amounts. Say what they are, or leave it out.',
  },
  date: { about: 'date', message: 'The sheet has no column for contribution date' },
};

const BLANK = { column: 'amount', message: 'The amount is blank. Give what was deducted, or 0 if nothing was.' };
const LOCKED = { column: 'contributionDate', message: 'This row would be booked in January 2026, which is locked.' };

export function checkedForeign({ row, membershipCode, contributionDate, amount, blank }: Row): Row {
  const cells = { row, membershipCode, contributionDate, amount };
  if (blank) return { ...cells, blank, problems: [BLANK] };
  return contributionDate === '10-01-2026' ? { ...cells, problems: [LOCKED] } : { ...cells, total: 20_000 };
}

export function questionsUnder({ headingRow, columns, date }: Mapping) {
  const asked =
    headingRow === 0
      ? [QUESTIONS.code, !columns && QUESTIONS.amounts, !date && QUESTIONS.date]
      : [!columns && QUESTIONS.savings];
  return asked.filter((question) => question !== false);
}

export function readForeign(mapping: Mapping) {
  const { headingRow = 1, columns, date } = mapping;
  const contributionDate = date ? '10-01-2026' : '01-02-2026';
  const rows = [
    checkedForeign({ row: 2, membershipCode: 'COOP0005', contributionDate, amount: 20_000 }),
    checkedForeign({ row: 3, membershipCode: 'COOP0001', contributionDate, amount: null, blank: true }),
  ];
  const column = (letter: string, heading: string, value: string, meaning: string | null) => ({
    letter,
    heading: headingRow ? heading : '',
    values: [value],
    meaning: headingRow || letter === 'C' ? meaning : 'leftOut',
  });
  const layout = {
    worksheets: [{ name: '', isRead: true }],
    topRows: [{ row: 1, text: 'Coop No, Month, Savings' }],
    headingRow,
    columns: [
      column('A', 'Coop No', 'COOP0005', 'membershipCode'),
      column('B', 'Month', 'February 2026', 'contributionDate'),
      column('C', 'Savings', '20000', columns?.C ?? null),
    ],
    dateOrder: 'DAY_FIRST',
    nameOrder: null,
    toRemember: { signature: 'foreign', meanings: {} },
  };
  return { rows, layout, questions: questionsUnder(mapping) };
}
