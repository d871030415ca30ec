import type { Remark } from '../../../src/contract/sheets';
import { formatDay, formatMonth, monthOf, type Day, type Month } from '../../../src/domain/days';
import { LIMITS } from '../../../src/domain/limits';
import { mandateToPay } from '../../../src/domain/mandates';
import { sum, ZERO, type Kobo } from '../../../src/domain/money';
import type { MemberRow } from '../../people/directory/members';
import { requirePayer, requirePaidFor } from '../../people/directory/standing';
import { inField, Refusal, refuseField } from '../../platform/base/refusal';
import { distinct } from '../../platform/base/sets';
import { flag } from '../../platform/db/tables';
import { officerCan, type Scope } from '../../platform/write/scope';
import { receivedOnOf } from '../../requests/batch';
import { notAfterToday } from '../../requests/columns';
import { dateChecks, warnIfAhead } from '../../requests/dates';
import type { Rules } from '../../requests/rows';
import { mandatesOf } from '../mandate/queries';
import { debtsOf, type Debt, type RepaymentDraft } from '../repayment/debts';
import { amountsOf, paysMonth, repaysLoans, warningsOn, type Amounts, type Item } from './amounts';
import {
  isDeduction,
  NOTHING_PLACED,
  placeRepayment,
  placeInExtraSavings,
  leaveOutRepeats,
  statesDeduction,
  type Placed,
} from './deduction';
import { alreadyPaid, checkContributionDate, monthsOf } from './months';
import { uploadedParts, type Part } from './uploadedParts';

interface ItemDraft {
  item: Item;
  member: MemberRow;
  contributions: Amounts[];
  repayments: RepaymentDraft[];
  total: Kobo;
  /** How what is recorded differs from what was sent, for a caller who saw no preview. */
  remarks: Remark[];
}

function checkOfficersItem(scope: Scope, member: MemberRow, item: Item): void {
  // What payroll has taken from a leaver's salary cannot be refused. The mandate never stands in for it.
  if (!(member.closed && isDeduction(item) && typeof item.amount === 'number')) requirePaidFor(member);
  if (!repaysLoans(item) || officerCan(scope, 'loanrepays:update')) return;
  const field = item.loanRepayment ? 'loanRepayment' : 'outStandingRepayments';
  throw refuseField(403, field, 'You do not have permission to record loan repayments.');
}

function checkOwnItem(item: Item): void {
  if (typeof item.amount === 'number' || item.loanRepayment) {
    const field = item.loanRepayment ? 'loanRepayment' : 'amount';
    throw refuseField(403, field, 'Only another officer can record what was deducted.');
  }
  if (item.evidenceOfPaymentImageUrl || item.wallet) return;
  const month = formatMonth(monthOf(item.contributionDate));
  throw refuseField(422, 'evidenceOfPaymentImageUrl', `Proof of payment is required for ${month}.`);
}

const afterClosure = ({ code }: MemberRow): Remark => ({
  column: 'amount',
  message: `${code} has left, so this pays any debt of theirs, and the rest becomes a further payout.`,
});

/** Money may come ahead of its month, but more often the year is mistyped. */
const warnIfEarly = (receivedOn: Day | null, month: Month): Remark[] =>
  receivedOn && monthOf(receivedOn) < month
    ? [{ column: 'contributionDate', message: `The money came on ${formatDay(receivedOn)}, before this month began.` }]
    : [];

/** Places an item that was entered in a form. Every amount is recorded as it was sent, or the item is refused. */
function placeEntered(item: Item, member: MemberRow, amounts: Amounts[], isPaid: boolean, debt: Debt): Placed[] {
  const month = monthOf(item.contributionDate);
  if (paysMonth(item) && isPaid) throw alreadyPaid(member, month);
  const placed = [{ ...NOTHING_PLACED, contributions: amounts }];
  if (!item.loanRepayment) return placed;
  const repaid = placeRepayment(member, { amount: item.loanRepayment, month }, debt);
  if (item.wallet && repaid.contributions.length > 0) {
    throw refuseField(422, 'loanRepayment', `This is more than ${member.code} has left to repay.`);
  }
  return [...placed, repaid];
}

/** Places the new parts of a payroll row. Money that the month or the loans cannot take goes to extra savings. */
function placeDeducted(
  item: Item,
  member: MemberRow,
  amounts: Amounts[],
  isPaid: boolean,
  debt: Debt,
  parts: readonly Part[],
): Placed[] {
  if (parts.length === 0 && paysMonth(item)) throw alreadyPaid(member, monthOf(item.contributionDate));
  return parts.map((part) => {
    if (part.part === 'repayment') {
      const placed = placeRepayment(member, part, debt);
      return { ...placed, repayments: placed.repayments.map((each) => ({ ...each, sheetMonth: part.month })) };
    }
    if (part.part === 'contribution' && isPaid) {
      if (statesDeduction(item)) return placeInExtraSavings(member, part);
      throw alreadyPaid(member, part.month);
    }
    const own = amounts.filter(({ extra }) => extra === flag(part.part === 'extra'));
    return { ...NOTHING_PLACED, contributions: own.map((each) => ({ ...each, sheetPart: part.part })) };
  });
}

/** The rules for an officer's batch or, if `isBatch` is false, for a member's own list. */
export const contributionRules =
  (isBatch: boolean): Rules<Item, ItemDraft> =>
  async (scope, memberIds, items) => {
    const [earliest = monthOf(scope.today)] = distinct(items.map((item) => monthOf(item.contributionDate))).sort();
    const mandatesBy = await mandatesOf(scope, memberIds);
    const months = await monthsOf(scope, memberIds, earliest);
    const debts = await debtsOf(scope, items.some(repaysLoans) ? memberIds : []);
    const uploaded = await uploadedParts(scope, isBatch ? memberIds : [], earliest);
    const dates = isBatch ? await dateChecks(scope) : undefined;
    const receivedOn = isBatch ? receivedOnOf(items) : null;
    if (receivedOn) dates?.requireReceived(receivedOn);
    const counts = new Map<number, number>();

    return (item, member, rowNumber) => {
      const { contributionDate: day } = item;
      const month = monthOf(day);
      if (isBatch) checkOfficersItem(scope, member, item);
      else requirePayer(scope, member);
      const count = (counts.get(member.id) ?? 0) + 1;
      if (count > LIMITS.monthsAtOnce) {
        const limit = `At most ${LIMITS.monthsAtOnce} months can be paid at once`;
        throw new Refusal(422, `${limit}, and ${member.code} has more.`);
      }
      const mandates = mandatesBy.get(member.id) ?? [];
      const mandate = mandateToPay(mandates, month, scope.today);
      // Payroll also deducts for a borrower who has no mandate.
      if (!mandate && !member.closed && (item.amount !== 0 || item.savingsAmount > 0)) {
        throw new Refusal(422, `${member.code} has no approved mandate, so cannot contribute yet.`);
      }
      const beforeMembership = checkContributionDate(scope, member, mandates, day);
      if (!isBatch) checkOwnItem(item);
      if (paysMonth(item)) months.requireUnclaimed(member, month);

      const mandated = mandate?.amount ?? ZERO;
      const amounts = amountsOf(item, mandated);
      const valueDay = receivedOn ?? day;
      const debt = debts(member, isBatch ? notAfterToday(scope, valueDay) : scope.today);
      const namedRepayments = (item.outStandingRepayments ?? []).map((each) =>
        inField('outStandingRepayments', () => debt.pay(each)),
      );
      const isPaid = member.closed === 1 || months.isPaid(member, month);
      const deduction =
        isBatch && isDeduction(item)
          ? leaveOutRepeats(item, member, amounts.find(({ extra }) => !extra)?.amount, uploaded)
          : undefined;
      const placed = deduction
        ? placeDeducted(item, member, amounts, isPaid, debt, deduction.parts)
        : placeEntered(item, member, amounts, isPaid, debt);
      const contributions = placed.flatMap((each) => each.contributions);
      const repayments = [...namedRepayments, ...placed.flatMap((each) => each.repayments)];

      // A repayment is never dated before its loan, so a row of repayments alone may fall later than its date.
      const date =
        contributions.length > 0 ? valueDay : (repayments.map((each) => each.transactionDate).sort()[0] ?? valueDay);
      const booking = { what: 'This row', field: 'contributionDate', date, bookLate: item.bookLate };
      const late = dates && !item.wallet ? dates.requireOpenDay(booking) : [];
      const slips = dates && beforeMembership.length === 0 ? dates.warnOfSlip('contributionDate', day) : [];

      debt.keep();
      counts.set(member.id, count);
      if (paysMonth(item)) months.claim(member, month, isBatch ? rowNumber : undefined);
      for (const part of deduction?.parts ?? []) uploaded.remember(part, rowNumber);
      const remarks = [
        ...(member.closed && contributions.length > 0 ? [afterClosure(member)] : []),
        ...beforeMembership,
        ...slips,
        ...(deduction?.warnings ?? []),
        ...placed.flatMap((each) => each.warnings),
        ...late,
      ];
      const total = sum([...contributions, ...repayments].map((record) => record.amount));
      return {
        draft: { item, member, contributions, repayments, total, remarks },
        total,
        warnings: [
          ...(contributions.some(({ extra }) => !extra) ? warningsOn(item, mandated) : []),
          ...remarks,
          ...warnIfEarly(receivedOn, month),
          ...warnIfAhead(scope, 'contributionDate', day),
        ],
        repeat: deduction?.repeat,
      };
    };
  };
