// Where the money in one row of payroll's sheet goes. It was taken from a salary, so none of it can be turned away.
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

/** The item itself says that payroll took this money. */
export const statesDeduction = ({ row, amount, loanRepayment }: Item): boolean =>
  typeof row === 'number' || typeof amount === 'number' || !!loanRepayment;

/** For an item of a batch: it is a row of a sheet, and not a payment that an officer entered from a form. */
export const isDeduction = (item: Item): boolean =>
  !item.extraOnly &&
  !item.wallet &&
  (statesDeduction(item) || !(item.evidenceOfPaymentImageUrl || item.outStandingRepayments));

interface Sorted {
  /** The parts to record. */
  parts: Part[];
  /** Of what is left out, or may have been brought before. */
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

export function sortOutRepeats(
  item: Item,
  { id, code }: MemberRow,
  contribution: Kobo | undefined,
  uploaded: UploadedParts,
): Sorted {
  const all = partsOf(item, id, contribution);
  const remarkOn = ({ part }: Part, { amount, where }: Earlier, more = ''): Remark => ({
    column: PARTS[part].column,
    message: `${code} already has ${PARTS[part].words} of ${formatMoney(amount)} in ${where}.${more}`,
  });
  const judged = all.map((part) => {
    const earlier = uploaded.earlierThan(part);
    return { part, earlier, toRecord: earlier ? uploaded.missingOf(part) : part.amount };
  });
  const repeats = judged.filter(({ toRecord }) => toRecord === 0);
  const [first] = repeats;
  // A row whose contribution is in already is the same row again, whatever is confirmed.
  const canBeNew = first?.part.part !== 'contribution' && (item.confirmRepeat || repeats.length === all.length);
  if (first?.earlier && canBeNew) return { parts: all, warnings: [], repeat: remarkOn(first.part, first.earlier) };

  const parts = judged.flatMap(({ part, toRecord }) => (toRecord > 0 ? { ...part, amount: toRecord } : []));
  const warnings = judged.flatMap(({ part, earlier, toRecord }) => {
    const leftOut = `This row's ${formatMoney(part.amount)} for ${formatMonth(part.month)} is left out.`;
    return earlier
      ? remarkOn(part, earlier, ` ${toRecord > 0 ? `Only the other ${formatMoney(toRecord)} is recorded.` : leftOut}`)
      : [];
  });
  const [doubt] = parts.flatMap((part) => {
    const lookalike = uploaded.lookalikeOf(part);
    return lookalike ? remarkOn(part, lookalike) : [];
  });
  if (!doubt) return { parts, warnings };
  if (contribution === undefined && repeats.length === 0) return { parts, warnings, repeat: doubt };
  return { parts, warnings: [...warnings, { ...doubt, message: `${doubt.message} This one is recorded as well.` }] };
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

/** For a month that the member has paid by other means. */
export function saveInstead({ code }: MemberRow, { amount, month }: Part): Placed {
  const message = `${code} already has a payment for ${formatMonth(month)}, approved or pending, so this ${formatMoney(amount)} goes to extra savings.`;
  return {
    ...NOTHING_PLACED,
    contributions: [asExtraSavings(amount, 'contribution')],
    warnings: [{ column: 'amount', message }],
  };
}
