import { LIMITS } from '../../../src/domain/limits';
import { SHEETS, templateColumnsOf, type CellKind, type SheetColumn, type SheetType } from '../../../src/domain/sheets';
import { NOTES_SHEET } from '../../platform/sheets/table/choose';
import { page, type Column, type ColumnKind, type Page, type Value } from '../../platform/sheets/write';

const KINDS: Partial<Record<CellKind, ColumnKind>> = { amount: 'money', count: 'count', day: 'day' };

export const columnFor = <Row>({ label, kind }: SheetColumn, value: (row: Row) => Value): Column<Row> => ({
  header: label,
  kind: KINDS[kind] ?? 'text',
  width: kind === 'email' || kind === 'codes' ? 32 : 23,
  value,
});

type Note = [example: string, meaning: string];

const CODE: Note = ['COOP0001', 'The code of a member who is already registered.'];

const NOTES: Record<SheetType, Record<string, Note>> = {
  members: {
    username: ['ada.obi', 'For signing in. If blank, the membership code is used.'],
    firstName: ['Ada', 'Accents are kept.'],
    lastName: ['Obi', 'The surname.'],
    phoneNumber: ['08031234567', 'One Nigerian number.'],
    emailAddress: ['ada@example.com', 'No two people can share one.'],
    membershipCode: ['COOP0001', 'The code that the member already has. If blank, the next one is given.'],
    joinDate: ['25-03-2019', 'If blank, the day of the upload.'],
    staffNumber: ['410021', 'The staff or IPPIS number. No two members can share one.'],
    department: ['Works', 'Or the ministry or unit.'],
    onPayroll: ['Yes', "No keeps the member off payroll's sheet."],
    address: ['4 Marina Road, Lagos', 'Where the member lives.'],
    bankName: ['First Bank', 'Where payouts go.'],
    accountNumber: ['0000014579', 'Ten digits.'],
    accountName: ['Ada Obi', "If blank, the member's name."],
    accountType: ['Savings', 'Savings or Current.'],
    contributionMode: ['Bank transfer', 'Or Bank standing order, or Online standing order.'],
    kinName: ['Emeka Obi', 'With the surname last.'],
    kinRelationship: ['Spouse', 'Such as Parent, Sister or Son.'],
    kinPhone: ['08031234568', 'One Nigerian number.'],
    secondKinName: ['Ngozi Obi', 'With the surname last.'],
    secondKinRelationship: ['Daughter', 'Such as Parent, Sister or Son.'],
    secondKinPhone: ['08031234569', 'One Nigerian number.'],
  },
  contributions: {
    membershipCode: CODE,
    contributionDate: ['25-03-2026', 'Any day of the month that is being paid for.'],
    voluntaryAmount: ['2,500', 'Paid on top of the mandate.'],
    savingsAmount: ['5,000', 'Extra savings, none of which is invested.'],
    amount: [
      '10,000',
      'The contribution that was really deducted. If the whole column is blank, the mandates are used.',
    ],
    loanRepayment: ['8,333.33', "Goes to the member's loans. Anything beyond the debt goes to extra savings."],
  },
  mandates: {
    membershipCode: CODE,
    amount: ['10,000', 'What the member contributes each month.'],
    startDate: ['01-03-2026', 'The mandate is in force from this month.'],
  },
  repayments: {
    membershipCode: CODE,
    numberOfRepayment: ['2', 'How many installments were paid. Give this or an amount.'],
    amount: ['15,000', 'What was paid. Give this or a number of repayments.'],
    loanReferenceNumber: ['LN1-000012', "If blank, the member's oldest loan."],
  },
  balances: {
    membershipCode: ['COOP0001', 'A member has one opening balance.'],
    savings: ['250,000', 'If blank, nothing.'],
    investment: ['120,000.50', 'If blank, nothing.'],
    profit: ['8,400', 'If blank, nothing.'],
    monthsContributed: ['36', 'Counts towards the months needed to borrow, withdraw and invest.'],
    asOfDate: ['28-02-2026', 'The day on which the old books showed these balances.'],
  },
  loans: {
    membershipCode: CODE,
    amount: ['300,000', 'What was lent.'],
    outstandingBalance: ['175,000', 'What is still owed.'],
    installmentAmount: ['25,000', 'What falls due each month.'],
    startDate: ['15-09-2025', 'The day on which it was lent.'],
    guarantors: ['COOP0002, COOP0003', 'Their membership codes, with commas between.'],
    asOfDate: ['28-02-2026', 'The day on which the old books showed that balance. If blank, the day of approval.'],
    nextDueDate: [
      '31-03-2026',
      'If blank, the end of the first month that As of Date does not cover, or else of this month.',
    ],
  },
};

const GENERAL = [
  `Fill in the first worksheet, one record in each row, up to ${LIMITS.rows.toLocaleString('en-US')} rows.`,
  'Write dates with the day first. Amounts are in naira, with at most two decimals.',
  'Nothing is saved until you have seen the preview and submitted it.',
];

/** The examples are in the notes, so that no sample row is ever imported. */
export function templateOf(type: SheetType): Page[] {
  const [{ title }, columns] = [SHEETS[type], templateColumnsOf(type)];
  const notes = columns.map(({ key, label, required }) => [
    label,
    required ? 'Yes' : 'No',
    ...(NOTES[type][key] ?? []),
  ]);
  const headings = { Column: 24, Required: 11, Example: 24, Notes: 85 };
  return [
    page({ name: title, rows: [], columns: columns.map((column) => columnFor(column, () => null)) }),
    page<string[]>({
      name: NOTES_SHEET,
      rows: [...notes, [], ...GENERAL.map((note) => [note])],
      columns: Object.entries(headings).map(([header, width], at) => ({
        header,
        width,
        kind: 'text',
        value: (row) => row[at],
      })),
    }),
  ];
}
