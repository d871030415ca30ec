// The sheets that staff upload: what each holds, and who may send it.
import type { Permission } from './permissions';

export const SHEET_TYPES = ['members', 'contributions', 'mandates', 'repayments', 'balances', 'loans'] as const;
export type SheetType = (typeof SHEET_TYPES)[number];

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
}

export interface Sheet {
  title: string;
  columns: readonly SheetColumn[];
  /** The permission needed to upload this sheet. */
  permission: Permission;
}

const CODE = { key: 'membershipCode', label: 'Membership Code', kind: 'code', required: true } as const;
const START = { key: 'startDate', label: 'Start Date', kind: 'day', required: true } as const;

export const SHEETS: Record<SheetType, Sheet> = {
  members: {
    title: 'Members',
    permission: 'users:update',
    columns: [
      { key: 'username', label: 'Username', kind: 'text' },
      { key: 'firstName', label: 'First Name', kind: 'text', required: true },
      { key: 'lastName', label: 'Last Name', kind: 'text', required: true },
      { key: 'phoneNumber', label: 'Phone Number', kind: 'phone' },
      { key: 'emailAddress', label: 'Email Address', kind: 'email' },
      { key: 'membershipCode', label: 'Membership Code', kind: 'code' },
      { key: 'joinDate', label: 'Join Date', kind: 'day' },
    ],
  },
  contributions: {
    title: 'Contributions',
    permission: 'contributions:update',
    columns: [
      CODE,
      { key: 'contributionDate', label: 'Contribution Date', kind: 'day', required: true },
      { key: 'voluntaryAmount', label: 'Additional Amount', kind: 'amount' },
      { key: 'savingsAmount', label: 'Fund Savings', kind: 'amount' },
      { key: 'amount', label: 'Amount Deducted', kind: 'amount' },
      { key: 'loanRepayment', label: 'Loan Repayment', kind: 'amount' },
    ],
  },
  mandates: {
    title: 'Mandates',
    permission: 'mandates:create',
    columns: [CODE, { key: 'amount', label: 'Amount', kind: 'amount', required: true }, START],
  },
  repayments: {
    title: 'Repayments',
    permission: 'loanrepays:update',
    columns: [
      CODE,
      { key: 'numberOfRepayment', label: 'Number of Repayments', kind: 'count' },
      { key: 'amount', label: 'Amount', kind: 'amount' },
      { key: 'loanReferenceNumber', label: 'Loan Reference', kind: 'code' },
    ],
  },
  balances: {
    title: 'Opening Balances',
    permission: 'members:update',
    columns: [
      CODE,
      { key: 'savings', label: 'Savings', kind: 'amount' },
      { key: 'investment', label: 'Investment', kind: 'amount' },
      { key: 'profit', label: 'Profit', kind: 'amount' },
      { key: 'monthsContributed', label: 'Months Contributed', kind: 'count' },
      { key: 'asOfDate', label: 'As of Date', kind: 'day', required: true },
    ],
  },
  loans: {
    title: 'Running Loans',
    permission: 'loans:update',
    columns: [
      CODE,
      { key: 'amount', label: 'Loan Amount', kind: 'amount', required: true },
      { key: 'outstandingBalance', label: 'Outstanding Balance', kind: 'amount', required: true },
      { key: 'installmentAmount', label: 'Installment Amount', kind: 'amount', required: true },
      START,
      { key: 'guarantors', label: 'Guarantors', kind: 'codes' },
      { key: 'asOfDate', label: 'As of Date', kind: 'day' },
      { key: 'nextDueDate', label: 'Next Due Date', kind: 'day' },
    ],
  },
};

/** The permission needed to approve or decline each type of batch. */
export const DECIDES: Record<BatchType, Permission> = {
  contributions: 'contributions:update',
  mandates: 'mandates:update',
  repayments: 'loanrepays:update',
  balances: 'members:update',
  loans: 'loans:update',
};
