// Where the money in one row of payroll's sheet goes. It was taken from a salary, so none of it can be turned away.
import type { Remark } from '../../../src/contract/sheets';
import { formatMonth, monthOf } from '../../../src/domain/days';
import { formatMoney, kobo, type Kobo } from '../../../src/domain/money';
import type { SheetPart } from '../../db/tables';
import type { MemberRow } from '../members/queries';
import type { Debt, RepaymentDraft } from '../repayments/debts';
import { asExtraSavings, type Amounts, type Item } from './amounts';
import type { Part, UploadedParts } from './uploadedParts';

const PARTS: Record<SheetPart, { column: string; words: string }> = {
  contribution: { column: 'amount', words: 'a contribution' },
  repayment: { column: 'loanRepayment', words: 'a repayment' },
  extra: { column: 'savingsAmount', words: 'extra savings' },
};

/** The item itself says that payroll took this money. */
export const statesDeduction = ({ row, amount, loanRepayment }: Item): boolean =>
  typeof row === 'number' || typeof amount === 'number' || !!loanRepayment;

/** For an item of a batch: it is a row of a sheet, and not a payment that an officer entered from a form. */
export const isDeduction = (item: Item): boolean =>
  !item.extraOnly &&
  !item.wallet &&
  (statesDeduction(item) || !(item.evidenceOfPaymentImageUrl || item.outStandingRepayments));

export interface Sorted {
  /** The parts to record. */
  parts: Part[];
  /** A warning for each part that is left out, since an upload has brought it before. */
  leftOut: Remark[];
  /** Set where every part was brought before. They are all in `parts` then, for the officer to confirm. */
  repeat?: Remark;
}

export function sortOutRepeats(
  item: Item,
  { id: memberId, code }: MemberRow,
  contribution: Kobo | undefined,
  uploaded: UploadedParts,
): Sorted {
  const month = monthOf(item.contributionDate);
  const amounts = { contribution, repayment: item.loanRepayment, extra: item.savingsAmount };
  const all = (Object.keys(PARTS) as SheetPart[]).flatMap((part): Part[] => {
    const amount = amounts[part];
    return amount ? [{ memberId, month, part, amount }] : [];
  });
  const repeats = all.flatMap((part) => {
    const earlier = uploaded.earlierThan(part);
    if (!earlier) return [];
    const { column, words } = PARTS[part.part];
    return {
      part,
      column,
      message: `${code} already has ${words} of ${formatMoney(earlier.amount)} in ${earlier.where}.`,
    };
  });
  const repeatsContribution = repeats.some(({ part }) => part.part === 'contribution');
  const [first] = repeats;
  // A row whose contribution is in already is the same row again, whatever is confirmed.
  if (!repeatsContribution && first && (item.confirmRepeat || repeats.length === all.length)) {
    return { parts: all, leftOut: [], repeat: { column: first.column, message: first.message } };
  }
  return {
    parts: all.filter((part) => !repeats.some((repeat) => repeat.part === part)),
    leftOut: repeats.map(({ part, column, message }) => ({
      column,
      message: `${message} This row's ${formatMoney(part.amount)} for ${formatMonth(month)} is left out.`,
    })),
  };
}

export interface Placed {
  contributions: Amounts[];
  repayments: RepaymentDraft[];
  warnings: Remark[];
}

export const NOTHING_PLACED: Placed = { contributions: [], repayments: [], warnings: [] };

/** Pays the member's loans as far as they go, and saves the rest. */
export function placeRepayment(
  { code }: MemberRow,
  { amount, month }: Pick<Part, 'amount' | 'month'>,
  debt: Debt,
): Placed {
  const { repayments, leftOver } = debt.spread(amount, month);
  if (leftOver === 0) return { ...NOTHING_PLACED, repayments };
  const owes = repayments.length > 0 ? `only ${formatMoney(kobo(amount - leftOver))}` : 'nothing';
  const message = `${code} has ${owes} left to repay, so ${formatMoney(leftOver)} goes to extra savings.`;
  return {
    contributions: [asExtraSavings(leftOver, 'repayment')],
    repayments,
    warnings: [{ column: 'loanRepayment', message }],
  };
}

/** For a month that the member has paid by other means. */
export function saveInstead({ code }: MemberRow, { amount, month }: Part): Placed {
  const message = `${code} has already paid ${formatMonth(month)}, so this ${formatMoney(amount)} goes to extra savings.`;
  return {
    ...NOTHING_PLACED,
    contributions: [asExtraSavings(amount, 'contribution')],
    warnings: [{ column: 'amount', message }],
  };
}
