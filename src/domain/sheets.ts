// The sheets that staff upload: what each holds, and who may send it.
import type { Permission } from './permissions';

export const SHEET_TYPES = ['members', 'contributions', 'mandates', 'repayments', 'balances', 'loans'] as const;
export type SheetType = (typeof SHEET_TYPES)[number];

/** All that the reader reads. A bank statement has a route of its own, and makes no records for members. */
export type ReadType = SheetType | 'statement';

/** Members are saved at once. Every other upload waits for a decision. */
export const BATCH_TYPES = ['contributions', 'mandates', 'repayments', 'balances', 'loans'] as const;
export type BatchType = (typeof BATCH_TYPES)[number];

export type CellKind = 'text' | 'code' | 'codes' | 'phone' | 'email' | 'amount' | 'count' | 'day';

export interface SheetColumn {
  key: string;
  /** The column's name on screen. */
  label: string;
  kind: CellKind;
  required?: true;
  /** It only describes the record, so a cell that cannot be read is left out with a warning. */
  lenient?: true;
  /** It is read where a sheet has it, but the template does not ask for it. */
  beyondTemplate?: true;
  /** An amount that may be negative. */
  signed?: true;
}

export interface Sheet {
  title: string;
  columns: readonly SheetColumn[];
  /** The column that a title's date, or a date for all rows, fills. */
  datedBy?: string;
  /** The permission needed to upload this sheet. */
  permission: Permission;
}

const CODE = { key: 'membershipCode', label: 'Membership Code', kind: 'code', required: true } as const;
const STAFF = { key: 'staffNumber', label: 'Staff Number', kind: 'code', lenient: true } as const;
const NAME = { key: 'nameInSheet', label: 'Name', kind: 'text', lenient: true, beyondTemplate: true } as const;
/** The columns that say whose row it is. A staff number can stand in for the code, and the name is only compared. */
const WHOSE = [CODE, { ...STAFF, beyondTemplate: true }, NAME] as const;
const ROW_TOTAL = {
  key: 'sheetTotal',
  label: 'Row Total',
  kind: 'amount',
  lenient: true,
  beyondTemplate: true,
} as const;
const detail = (key: string, label: string, kind: CellKind = 'text'): SheetColumn => ({
  key,
  label,
  kind,
  lenient: true,
});
const START = { key: 'startDate', label: 'Start Date', kind: 'day', required: true } as const;

const signed = (key: string, label: string): SheetColumn => ({ key, label, kind: 'amount', signed: true });

export const SHEETS: Record<ReadType, Sheet> = {
  members: {
    title: 'Members',
    permission: 'users:update',
    datedBy: 'joinDate',
    columns: [
      { key: 'username', label: 'Username', kind: 'text' },
      { key: 'firstName', label: 'First Name', kind: 'text', required: true },
      { key: 'lastName', label: 'Last Name', kind: 'text', required: true },
      { key: 'phoneNumber', label: 'Phone Number', kind: 'phone' },
      { key: 'emailAddress', label: 'Email Address', kind: 'email' },
      { key: 'membershipCode', label: 'Membership Code', kind: 'code' },
      { key: 'joinDate', label: 'Join Date', kind: 'day' },
      STAFF,
      detail('department', 'Department'),
      detail('onPayroll', 'On Payroll'),
      detail('address', 'Address'),
      detail('bankName', 'Bank'),
      detail('accountNumber', 'Account Number', 'code'),
      detail('accountName', 'Account Name'),
      detail('accountType', 'Account Type'),
      detail('contributionMode', 'Mode of Contribution'),
      detail('kinName', 'Next of Kin'),
      detail('kinRelationship', 'Next of Kin Relationship'),
      detail('kinPhone', 'Next of Kin Phone', 'phone'),
      detail('secondKinName', 'Second Next of Kin'),
      detail('secondKinRelationship', 'Second Next of Kin Relationship'),
      detail('secondKinPhone', 'Second Next of Kin Phone', 'phone'),
    ],
  },
  contributions: {
    title: 'Contributions',
    permission: 'contributions:update',
    datedBy: 'contributionDate',
    columns: [
      ...WHOSE,
      { key: 'contributionDate', label: 'Contribution Date', kind: 'day', required: true },
      { key: 'voluntaryAmount', label: 'Additional Amount', kind: 'amount' },
      { key: 'savingsAmount', label: 'Fund Savings', kind: 'amount' },
      { key: 'amount', label: 'Amount Deducted', kind: 'amount' },
      { key: 'loanRepayment', label: 'Loan Repayment', kind: 'amount' },
      { key: 'totalDeducted', label: 'Total to Split', kind: 'amount', beyondTemplate: true },
      ROW_TOTAL,
    ],
  },
  mandates: {
    title: 'Mandates',
    permission: 'mandates:create',
    datedBy: 'startDate',
    columns: [...WHOSE, { key: 'amount', label: 'Amount', kind: 'amount', required: true }, START],
  },
  repayments: {
    title: 'Repayments',
    permission: 'loanrepays:update',
    columns: [
      ...WHOSE,
      { key: 'numberOfRepayment', label: 'Number of Repayments', kind: 'count' },
      { key: 'amount', label: 'Amount', kind: 'amount' },
      { key: 'loanReferenceNumber', label: 'Loan Reference', kind: 'code' },
    ],
  },
  balances: {
    title: 'Opening Balances',
    permission: 'members:update',
    datedBy: 'asOfDate',
    columns: [
      ...WHOSE,
      { key: 'savings', label: 'Savings', kind: 'amount' },
      { key: 'investment', label: 'Investment', kind: 'amount' },
      { key: 'profit', label: 'Profit', kind: 'amount' },
      { key: 'monthsContributed', label: 'Months Contributed', kind: 'count' },
      { key: 'asOfDate', label: 'As of Date', kind: 'day', required: true },
      ROW_TOTAL,
    ],
  },
  loans: {
    title: 'Running Loans',
    permission: 'loans:update',
    datedBy: 'asOfDate',
    columns: [
      ...WHOSE,
      { key: 'amount', label: 'Loan Amount', kind: 'amount', required: true },
      { key: 'outstandingBalance', label: 'Outstanding Balance', kind: 'amount', required: true },
      { key: 'installmentAmount', label: 'Installment Amount', kind: 'amount', required: true },
      START,
      { key: 'guarantors', label: 'Guarantors', kind: 'codes' },
      { key: 'asOfDate', label: 'As of Date', kind: 'day' },
      { key: 'nextDueDate', label: 'Next Due Date', kind: 'day' },
    ],
  },
  statement: {
    title: 'Bank Statement',
    permission: 'contributions:update',
    columns: [
      { key: 'date', label: 'Date', kind: 'day', required: true },
      detail('narration', 'Narration'),
      detail('reference', 'Reference'),
      signed('debit', 'Money Out'),
      signed('credit', 'Money In'),
      signed('amount', 'Amount In or Out'),
      detail('side', 'Debit or Credit'),
      signed('balance', 'Balance'),
    ],
  },
};

export const templateColumnsOf = (type: ReadType): SheetColumn[] =>
  SHEETS[type].columns.filter(({ beyondTemplate }) => !beyondTemplate);

/** What a Total to Split is split into. */
export const SPLIT_PARTS: readonly string[] = ['loanRepayment', 'amount', 'voluntaryAmount', 'savingsAmount'];

export const LEFT_OUT = 'leftOut';

/** Columns that are read into others, and so are in no row. */
const FURTHER_MEANINGS: Partial<Record<ReadType, Record<string, string>>> = {
  members: { nameInSheet: 'Whole Name' },
  contributions: { year: 'Year' },
};

/** All that a column of a sheet can be read as, each with its name on screen. */
export const meaningsOf = (type: ReadType): Record<string, string> => ({
  [LEFT_OUT]: 'Leave out',
  ...Object.fromEntries(SHEETS[type].columns.map(({ key, label }) => [key, label])),
  ...FURTHER_MEANINGS[type],
});

export const DATE_ORDERS = ['DAY_FIRST', 'MONTH_FIRST'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];
export const NAME_ORDERS = ['SURNAME_FIRST', 'SURNAME_LAST'] as const;
export type NameOrder = (typeof NAME_ORDERS)[number];

/** The types whose batch brings money into the bank, and so may have a day on which it came. */
export const isRemitted = (type: SheetType): boolean => type === 'contributions' || type === 'repayments';

/** The permission needed to approve or decline each type of batch. */
export const DECIDES: Record<BatchType, Permission> = {
  contributions: 'contributions:update',
  mandates: 'mandates:update',
  repayments: 'loanrepays:update',
  balances: 'members:update',
  loans: 'loans:update',
};
