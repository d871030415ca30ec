import type { z } from 'zod';
import type { loanRequest } from '../../../src/contract/loans';
import { LIMITS } from '../../../src/domain/limits';
import { guarantorsNeeded, limitProblem, missingGuarantors } from '../../../src/domain/loans';
import { sum } from '../../../src/domain/money';
import { codeKey } from '../../../src/domain/text';
import { memberByCode, type MemberRow } from '../../people/directory/members';
import { refuseField } from '../../platform/base/refusal';
import type { WriteScope } from '../../platform/write/write';
import { checkLoanAllowance } from '../../requests/allowance';
import { findRequest } from '../../requests/queries';
import { saveRequest, type Draft } from '../../requests/save';
import { asPayout } from '../funds/payouts';
import { askGuarantors, eligibleGuarantors } from './guarantors';
import { borrowerFunds, loanKindOf, policyOf, requireMonths, requireWithinCap } from './limits';
import { getLoan, type LoanReply } from './queries';

type Terms = Pick<Draft<'loan'>, 'tenor' | 'repaymentOption' | 'kindId' | 'offerId' | 'quantity' | 'margin'>;

interface Application {
  draft: ReturnType<typeof asPayout> & Terms;
  guarantors: string[];
  /** The fields that a refusal is about. */
  fields: { amount: string; guarantors: string };
}

/** Saves a loan or an order of goods, and asks its guarantors. */
export async function applyForCredit(
  scope: WriteScope,
  member: MemberRow,
  { draft, guarantors: codes, fields }: Application,
): Promise<LoanReply> {
  const { amount } = draft;
  const kind = loanKindOf(scope, draft.kindId);
  const policy = policyOf(scope, kind);
  const { freeSavings, outstandingLoanBalance, pendingLoanAmount } = await borrowerFunds(scope, member, kind);
  await checkLoanAllowance(scope, member.id);

  const borrower = { freeSavings, committed: sum([outstandingLoanBalance, pendingLoanAmount]) };
  const problem = limitProblem(amount, borrower, policy);
  if (problem) throw refuseField(422, fields.amount, problem);
  await requireWithinCap(scope, kind, { memberId: member.id, amount, field: fields.amount }, true);

  if (codes.length > LIMITS.guarantors) {
    throw refuseField(422, fields.guarantors, `A loan can have at most ${LIMITS.guarantors} guarantors.`);
  }
  const needed = guarantorsNeeded(amount, borrower, policy);
  if (codes.length < needed) throw refuseField(422, fields.guarantors, missingGuarantors(needed));
  const guarantors = await eligibleGuarantors(scope, member, codes, fields.guarantors);

  const reference = await saveRequest(scope, 'loan', draft);
  await askGuarantors(scope, await findRequest(scope, 'loan', reference), member, guarantors);
  return getLoan(scope, reference);
}

export async function requestLoan(scope: WriteScope, request: z.output<typeof loanRequest>): Promise<LoanReply> {
  const member = await memberByCode(scope, request.membershipCode);
  const kind = loanKindOf(scope, request.kindId);
  if (request.kindId && !kind?.isOffered) throw refuseField(422, 'kindId', 'This kind of loan is not offered.');
  const policy = policyOf(scope, kind);
  const repaymentOption = request.repaymentOption ?? policy.repaymentOptions[0];
  if (!repaymentOption || !policy.repaymentOptions.includes(repaymentOption)) {
    throw refuseField(422, 'repaymentOption', `Repayment option must be one of ${policy.repaymentOptions.join(', ')}.`);
  }
  const tenor = requireMonths(request.months ?? policy.tenorOfLoan, policy);
  return applyForCredit(scope, member, {
    draft: { ...asPayout(scope, member, request), tenor, repaymentOption, kindId: kind?.id ?? null },
    guarantors: (request.guanratorMemberCodes ?? []).flatMap((code) => (code ? [codeKey(code)] : [])),
    fields: { amount: 'requestAmount', guarantors: 'guanratorMemberCodes' },
  });
}
