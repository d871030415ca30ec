// Who may borrow, and how much. A request, its approval and a top-up are all checked here.
import type { LoanKind, LoanPolicy } from '../../../src/domain/configuration';
import {
  capProblem,
  guarantorsNeeded,
  mostLoanable,
  mostWithoutGuarantors,
  policyFor,
} from '../../../src/domain/loans';
import { formatMoney, sum, type Kobo } from '../../../src/domain/money';
import { plural } from '../../../src/domain/text';
import type { MemberRow } from '../../people/directory/members';
import { Refusal, refuseField } from '../../platform/base/refusal';
import type { Scope } from '../../platform/write/scope';
import { eligibleFunds } from '../funds/payouts';
import { loansOf } from './queries';

/** Nothing, for a loan under the loan policy. */
export const loanKindOf = ({ cooperative }: Scope, kindId: number | null | undefined): LoanKind | undefined =>
  cooperative.configuration.loanKinds?.find(({ id }) => id === kindId);

export const policyOf = (scope: Scope, kind: LoanKind | undefined): LoanPolicy =>
  policyFor(scope.cooperative.configuration.loanPolicy, kind);

/** Returns the member's funds, or refuses a member who may not borrow in this kind at all. */
export async function borrowerFunds(scope: Scope, member: MemberRow, kind: LoanKind | undefined) {
  const funds = await eligibleFunds(scope, 'loan', member, policyOf(scope, kind).eligibleContributionPeriod);
  if (!funds.writtenOffLeft) return funds;
  throw new Refusal(
    422,
    `${member.code} cannot borrow until the ${formatMoney(funds.writtenOffLeft)} that was written off is paid.`,
  );
}

interface Asked {
  memberId: number;
  amount: Kobo;
  /** The field that a refusal is about. */
  field: string;
}

/** A new request counts with the pending ones. An approval counts only with what is owed. */
export async function requireWithinCap(
  scope: Scope,
  kind: LoanKind | undefined,
  { memberId, amount, field }: Asked,
  countsPending: boolean,
): Promise<void> {
  if (!kind) return;
  const others = (await loansOf(scope, [memberId])).filter(({ kindId }) => kindId === kind.id);
  const committed = sum(others.map((loan) => (countsPending && loan.status === 'PENDING' ? loan.amount : loan.owed)));
  const problem = capProblem(amount, kind, committed);
  if (problem) throw refuseField(422, field, problem);
}

export function requireMonths(months: number, policy: LoanPolicy): number {
  if (months <= policy.tenorOfLoan) return months;
  throw refuseField(422, 'months', `This kind of loan runs for at most ${plural(policy.tenorOfLoan, 'month')}.`);
}

/** For money that is about to be lent. The member's pending loans do not count, since each is checked when it is decided. */
export async function checkLending(
  scope: Scope,
  member: MemberRow,
  kind: LoanKind | undefined,
  { amount, field, guarantors }: Omit<Asked, 'memberId'> & { guarantors: number },
) {
  const [policy, funds] = [policyOf(scope, kind), await borrowerFunds(scope, member, kind)];
  const borrower = { freeSavings: funds.freeSavings, committed: funds.outstandingLoanBalance };
  const most = mostLoanable(borrower, policy);
  if (amount > most) throw refuseField(422, field, `The most that this member can borrow now is ${formatMoney(most)}.`);
  await requireWithinCap(scope, kind, { memberId: member.id, amount, field }, false);
  const needed = guarantorsNeeded(amount, borrower, policy);
  if (guarantors >= needed) return funds;
  const unguaranteed = formatMoney(mostWithoutGuarantors(borrower, policy));
  throw refuseField(
    422,
    field,
    `More than ${unguaranteed} now needs ${plural(needed, 'guarantor')}, and this loan has ${guarantors}.`,
  );
}
