// Repayment sheets, and how the rules read them where COOP0001 and COOP0002 each repay ₦10,000 a month, and one
// repayment of COOP0002's was uploaded yesterday. One sheet is of contributions, for a January that is locked, and three of members.
import { FOREIGN, FOREIGN_TEXT } from './foreignSheet';

export interface Row {
  row: number;
  membershipCode?: string;
  firstName?: string;
  lastName?: string;
  phoneNumber?: string;
  numberOfRepayment?: number;
  contributionDate?: string;
  amount?: number | null;
  department?: string;
  receivedOn?: string;
  blank?: true;
  existing?: true;
  update?: true;
  changes?: object[];
  locked?: true;
  bookLate?: true;
  total?: number;
  repeats?: true;
  problems?: { column: string; message: string }[];
}

export const unknown = (code: string): string => `Member ${code} was not found.`;

export function readRow(row: number, membershipCode: string, numberOfRepayment: number): Row {
  const cells = { row, membershipCode, numberOfRepayment };
  if (membershipCode === 'COOP0001') return { ...cells, total: 10_000 * numberOfRepayment };
  if (membershipCode === 'COOP0002') return { ...cells, total: 10_000, repeats: true };
  return { ...cells, problems: [{ column: 'membershipCode', message: unknown(membershipCode) }] };
}

const inJanuary = { row: 3, membershipCode: 'COOP0001', contributionDate: '10-01-2026' };
const LOCKED = { column: 'contributionDate', message: 'This row would be booked in January 2026, which is locked.' };

/** A row that was refused for its locked month, once it is to be booked late. The mandate is ₦20,000. */
export const BOOKED_LATE: Row = { ...inJanuary, bookLate: true, total: 20_000 };

export const typeOf = (file: string) =>
  file === 'late.csv' || file === FOREIGN ? 'contributions' : /register|members/.test(file) ? 'members' : 'repayments';

const WRONG_PHONE = { column: 'phoneNumber', message: 'Phone Number must be one 11-digit number such as 08031234567.' };

const ada = { firstName: 'Ada', lastName: 'Okafor', membershipCode: 'COOP0001', department: 'Works' };
const IN_USE = { column: 'membershipCode', message: 'The membership code COOP0001 is already in use.' };
const EXISTING: Row = { row: 2, ...ada, existing: true, problems: [IN_USE] };

/** Her row, once it is to update her. She has no department yet. */
export const UPDATING: Row = { row: 2, ...ada, update: true, changes: [{ column: 'department', from: null }] };

const strangers = Array.from({ length: 25 }, (_, index) => readRow(index + 3, `COOP0${101 + index}`, 1));

export const SHEETS: Record<string, { about: string; rows: Row[] }> = {
  'march.csv': {
    about: 'one good row and one unknown member',
    rows: [readRow(2, 'COOP0001', 1), readRow(3, 'COOP0099', 2)],
  },
  'again.csv': {
    about: 'one new row and one that was uploaded before',
    rows: [readRow(2, 'COOP0001', 1), readRow(3, 'COOP0002', 1)],
  },
  'long.csv': { about: 'one good row and 25 unknown members', rows: [readRow(2, 'COOP0001', 1), ...strangers] },
  'late.csv': {
    about: 'one row for February and one for a locked January',
    rows: [
      { row: 2, membershipCode: 'COOP0005', contributionDate: '10-02-2026', total: 20_000 },
      { ...inJanuary, locked: true, problems: [LOCKED] },
    ],
  },
  'register.csv': {
    about: 'one new member and one with a wrong phone number',
    rows: [
      { row: 2, firstName: 'Musa', lastName: 'Bello', phoneNumber: '08035550001' },
      { row: 3, firstName: 'Tobi', lastName: 'Ade', phoneNumber: '0803', problems: [WRONG_PHONE] },
    ],
  },
  'old-members.csv': { about: 'only a member who exists', rows: [EXISTING] },
  'members.csv': {
    about: 'one member who exists and one who is new',
    rows: [EXISTING, { row: 3, firstName: 'Tobi', lastName: 'Ade', department: 'Audit' }],
  },
  [FOREIGN]: { about: 'a column headed Savings, and one blank in it', rows: [] },
  'strangers.csv': { about: 'only an unknown member', rows: [readRow(2, 'COOP0099', 1)] },
};

const COLUMNS = {
  repayments: { membershipCode: 'Membership Code', numberOfRepayment: 'Number of Repayments' },
  contributions: { membershipCode: 'Membership Code', contributionDate: 'Contribution Date' },
  members: { firstName: 'First Name', lastName: 'Last Name', phoneNumber: 'Phone Number' },
};

const UPDATE_COLUMNS = {
  firstName: 'First Name',
  lastName: 'Last Name',
  membershipCode: 'Code',
  department: 'Department',
};

export function sheetFile(name: string): File {
  if (name === FOREIGN) return new File([FOREIGN_TEXT], name, { type: 'text/csv' });
  const columns = name.includes('members') ? UPDATE_COLUMNS : COLUMNS[typeOf(name)];
  const lines = SHEETS[name].rows.map((row) =>
    Object.keys(columns)
      .map((key) => row[key])
      .join(),
  );
  return new File([[Object.values(columns).join(), ...lines].join('\n')], name, { type: 'text/csv' });
}

export const HUGE = new File([new Uint8Array(20 * 1024 * 1024 + 1)], 'huge.csv');

export const usable = (rows: Row[]): Row[] => rows.filter(({ problems }) => !problems);
export const skipped = (rows: Row[]): Row[] => rows.filter(({ problems }) => problems);
export const totalOf = (rows: Row[]): string =>
  `₦${usable(rows)
    .reduce((total, row) => total + row.total, 0)
    .toLocaleString('en-US')}.00`;
