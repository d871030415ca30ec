// Decides where the money in one row of a payroll sheet goes. It has left a salary already, so none of it can be
// refused.
import type { Remark } from '../../../src/contract/sheets';
import { formatDay, formatMonth, monthOf } from '../../../src/domain/days';
import { formatMoney, kobo, type Kobo } from '../../../src/domain/money';
import type { MemberRow } from '../../people/directory/members';
import type { SheetPart } from '../../platform/db/tables';
import type { Debt, RepaymentDraft } from '../repayment/debts';
import { asExtraSavings, type Amounts, type Item } from './amounts';
import type { Earlier, Part, UploadedParts } from './uploadedParts';

const PARTS: Record<SheetPart, { column: string; words: string }> = {
  contribution: { column: 'amount', words: 'a contribution' },
  repayment: { column: 'loanRepayment', words: 'a repayment' },
  extra: { column: 'savingsAmount', words: 'extra savings' },
};

/** Whether the item has a field that only a payroll deduction has. */
export const statesDeduction = ({ row, amount, loanRepayment }: Item): boolean =>
  typeof row === 'number' || typeof amount === 'number' || !!loanRepayment;

/** Whether an item of a batch is a row of a payroll sheet, and not a payment that an officer entered in a form. */
export const isDeduction = (item: Item): boolean =>
  !item.extraOnly &&
  !item.wallet &&
  (statesDeduction(item) || !(item.evidenceOfPaymentImageUrl || item.outStandingRepayments));

interface NewParts {
  /** The parts to record. */
  parts: Part[];
  /** About the parts that are left out, or that may have been uploaded before. */
  warnings: Remark[];
  /** Why the officer must confirm the row before `parts` are recorded. */
  repeat?: Remark;
}

function partsOf(item: Item, memberId: number, contribution: Kobo | undefined): Part[] {
  const amounts = { contribution, repayment: item.loanRepayment, extra: item.savingsAmount };
  return (Object.keys(PARTS) as SheetPart[]).flatMap((part) => {
    const amount = amounts[part];
    return amount ? [{ memberId, month: monthOf(item.contributionDate), part, amount }] : [];
  });
}

export function leaveOutRepeats(
  item: Item,
  { id, code }: MemberRow,
  contribution: Kobo | undefined,
  uploaded: UploadedParts,
): NewParts {
  const all = partsOf(item, id, contribution);
  const remarkOn = ({ part }: Part, { amount, where }: Earlier, more = ''): Remark => ({
    column: PARTS[part].column,
    message: `${code} already has ${PARTS[part].words} of ${formatMoney(amount)} in ${where}.${more}`,
  });
  const compared = all.map((part) => {
    const earlier = uploaded.earlierUpload(part);
    return { part, earlier, toRecord: earlier ? uploaded.missingOf(part) : part.amount };
  });
  const repeats = compared.filter(({ toRecord }) => toRecord === 0);
  const [first] = repeats;
  // If the row's contribution is already recorded, the row is a repeat even if the officer confirms it as new.
  const canBeNew = first?.part.part !== 'contribution' && (item.confirmRepeat || repeats.length === all.length);
  if (first?.earlier && canBeNew) return { parts: all, warnings: [], repeat: remarkOn(first.part, first.earlier) };

  const parts = compared.flatMap(({ part, toRecord }) => (toRecord > 0 ? { ...part, amount: toRecord } : []));
  const warnings = compared.flatMap(({ part, earlier, toRecord }) => {
    const leftOut = `This row's ${formatMoney(part.amount)} for ${formatMonth(part.month)} is left out.`;
    return earlier
      ? remarkOn(part, earlier, ` ${toRecord > 0 ? `Only the other ${formatMoney(toRecord)} is recorded.` : leftOut}`)
      : [];
  });
  const [possibleRepeat] = parts.flatMap((part) => {
    const lookalike = uploaded.lookalikeOf(part);
    return lookalike ? remarkOn(part, lookalike) : [];
  });
  if (!possibleRepeat) return { parts, warnings };
  if (contribution === undefined && repeats.length === 0) return { parts, warnings, repeat: possibleRepeat };
  return {
    parts,
    warnings: [...warnings, { ...possibleRepeat, message: `${possibleRepeat.message} This one is recorded as well.` }],
  };
}

export interface Placed {
  contributions: Amounts[];
  repayments: RepaymentDraft[];
  warnings: Remark[];
}

export const NOTHING_PLACED: Placed = { contributions: [], repayments: [], warnings: [] };

/** Repays the member's loans. Whatever is more than they owe goes to extra savings. */
export function placeRepayment(
  { code }: MemberRow,
  { amount, month }: Pick<Part, 'amount' | 'month'>,
  debt: Debt,
): Placed {
  const { repayments, leftOver, coveredBy } = debt.spread(amount, month);
  const warnings = coveredBy.map(({ reference, asOf }) => ({
    column: 'loanRepayment',
    message: `${reference} was moved in with its balance as of ${formatDay(asOf)}, which may already count this repayment.`,
  }));
  if (leftOver === 0) return { ...NOTHING_PLACED, repayments, warnings };
  const pending = debt.awaitsDecision
    ? ' A loan or a repayment of theirs is pending, and deciding it first may change this.'
    : '';
  const owes = repayments.length > 0 ? `only ${formatMoney(kobo(amount - leftOver))}` : 'nothing';
  const message = `${code} has ${owes} left to repay, so ${formatMoney(leftOver)} goes to extra savings.${pending}`;
  return {
    contributions: [asExtraSavings(leftOver, 'repayment')],
    repayments,
    warnings: [...warnings, { column: 'loanRepayment', message }],
  };
}

/** Puts a deducted contribution into extra savings, because the member has paid that month another way, or has left. */
export function placeInExtraSavings({ code, closed }: MemberRow, { amount, month }: Part): Placed {
  const message = `${code} already has a payment for ${formatMonth(month)}, approved or pending, so this ${formatMoney(amount)} goes to extra savings.`;
  return {
    ...NOTHING_PLACED,
    contributions: [asExtraSavings(amount, 'contribution')],
    warnings: closed ? [] : [{ column: 'amount', message }],
  };
}
