import { formatDay, formatMonth, monthOf } from '../../../src/domain/days';
import { LIMITS } from '../../../src/domain/limits';
import { mandateToPay } from '../../../src/domain/mandates';
import { sum, ZERO } from '../../../src/domain/money';
import { distinct } from '../../db/sets';
import { inField, Refusal, refuseField } from '../../refusal';
import { officerCan, type Scope } from '../../scope';
import { covers, openingsOf } from '../imports/openings';
import { repeatFinder } from '../imports/repeats';
import type { Rules } from '../imports/rules';
import { mandatesOf } from '../mandates/queries';
import type { MemberRow } from '../members/queries';
import { requirePayer, requirePaidFor } from '../members/standing';
import { debtsOf, type RepaymentDraft } from '../repayments/debts';
import { notAfterToday } from '../requests/columns';
import { amountsOf, paysMonth, repaysLoans, warningsOn, type Amounts, type Item } from './amounts';
import { paidMonths } from './queries';

export interface ItemDraft {
  member: MemberRow;
  parts: Amounts[];
  repayments: RepaymentDraft[];
}

function checkOfficersItem(scope: Scope, member: MemberRow, item: Item): void {
  requirePaidFor(member);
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

/** An officer's batch, or a member's list for themselves. */
export const contributionRules =
  (isBatch: boolean): Rules<Item, ItemDraft> =>
  async (scope, memberIds, items) => {
    const mandates = await mandatesOf(scope, memberIds);
    const [earliest] = distinct(items.map((item) => monthOf(item.contributionDate))).sort();
    const paidBy = await paidMonths(scope, memberIds, earliest);
    const openings = await openingsOf(scope, memberIds);
    const debts = await debtsOf(scope, items.some(repaysLoans) ? memberIds : []);
    const repeatOf = await repeatFinder(scope, items.some((item) => item.amount === 0) ? memberIds : []);
    const claims = new Map<string, number>();
    const counts = new Map<number, number>();

    function requireFreeMonth({ id, code }: MemberRow, { contributionDate }: Item): void {
      const month = monthOf(contributionDate);
      const refuse = (reason: string): Refusal =>
        refuseField(409, 'contributionDate', `${formatMonth(month)} ${reason}.`);
      const opening = openings.get(id);
      if (opening && covers(opening, month)) {
        throw refuse(`is covered by the opening balance of ${code} as of ${formatDay(opening.asOfDate)}`);
      }
      const earlier = claims.get(`${id} ${month}`);
      if (earlier === undefined && !paidBy(id).has(month)) return;
      throw refuse(`already has a contribution for ${code}${isBatch && earlier ? `, in row ${earlier}` : ''}`);
    }

    return (item, member, place) => {
      const { contributionDate: day, savingsAmount, loanRepayment } = item;
      if (isBatch) checkOfficersItem(scope, member, item);
      else requirePayer(scope, member);
      const count = (counts.get(member.id) ?? 0) + 1;
      if (count > LIMITS.monthsAtOnce) {
        throw new Refusal(
          422,
          `At most ${LIMITS.monthsAtOnce} months can be paid at once, and ${member.code} has more.`,
        );
      }
      const mandate = mandateToPay(mandates.get(member.id) ?? [], monthOf(day), scope.today);
      // Payroll also deducts for a borrower who has no mandate.
      if (!mandate && (item.amount !== 0 || savingsAmount > 0)) {
        throw new Refusal(422, `${member.code} has no approved mandate, so cannot contribute yet.`);
      }
      if (!isBatch) checkOwnItem(item);
      if (paysMonth(item)) requireFreeMonth(member, item);

      const mandated = mandate?.amount ?? ZERO;
      const parts = amountsOf(item, mandated);
      const debt = debts(member, isBatch ? notAfterToday(scope, day) : scope.today);
      const repayments = [
        ...(item.outStandingRepayments ?? []).map((each) => inField('outStandingRepayments', () => debt.pay(each))),
        ...(loanRepayment ? inField('loanRepayment', () => debt.spread(loanRepayment, monthOf(day))) : []),
      ];

      debt.keep();
      counts.set(member.id, count);
      if (paysMonth(item)) claims.set(`${member.id} ${monthOf(day)}`, place);
      // A row that pays a month cannot come twice, since the month would refuse it.
      const repeat =
        item.amount === 0 ? repeatOf.deduction(member, place, day, loanRepayment, savingsAmount) : undefined;
      return {
        draft: { member, parts, repayments },
        total: sum([...parts, ...repayments].map((record) => record.amount)),
        warnings: warningsOn(item, mandated),
        repeat,
      };
    };
  };
