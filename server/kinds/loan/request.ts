import type { z } from 'zod';
import type { loanRequest } from '../../../src/contract/loans';
import { LIMITS } from '../../../src/domain/limits';
import { guarantorsNeeded, limitProblem, missingGuarantors } from '../../../src/domain/loans';
import { sum } from '../../../src/domain/money';
import { codeKey } from '../../../src/domain/text';
import { memberByCode } from '../../people/directory/members';
import { refuseField } from '../../platform/base/refusal';
import type { WriteScope } from '../../platform/write/write';
import { checkLoanAllowance } from '../../requests/allowance';
import { findRequest } from '../../requests/queries';
import { saveRequest } from '../../requests/save';
import { asPayout, eligibleFunds } from '../funds/payouts';
import { askGuarantors, eligibleGuarantors } from './guarantors';
import { getLoan, type LoanReply } from './queries';

export async function requestLoan(scope: WriteScope, request: z.output<typeof loanRequest>): Promise<LoanReply> {
  const policy = scope.cooperative.configuration.loanPolicy;
  const member = await memberByCode(scope, request.membershipCode);
  const { freeSavings, outstandingLoanBalance, pendingLoanAmount } = await eligibleFunds(scope, 'loan', member);
  await checkLoanAllowance(scope, member.id);

  const repaymentOption = request.repaymentOption ?? policy.repaymentOptions[0];
  if (!repaymentOption || !policy.repaymentOptions.includes(repaymentOption)) {
    throw refuseField(422, 'repaymentOption', `Repayment option must be one of ${policy.repaymentOptions.join(', ')}.`);
  }
  const borrower = { freeSavings, committed: sum([outstandingLoanBalance, pendingLoanAmount]) };
  const problem = limitProblem(request.requestAmount, borrower, policy);
  if (problem) throw refuseField(422, 'requestAmount', problem);

  const codes = (request.guanratorMemberCodes ?? []).flatMap((code) => (code ? [codeKey(code)] : []));
  if (codes.length > LIMITS.guarantors) {
    throw refuseField(422, 'guanratorMemberCodes', `A loan can have at most ${LIMITS.guarantors} guarantors.`);
  }
  const needed = guarantorsNeeded(request.requestAmount, borrower, policy);
  if (codes.length < needed) throw refuseField(422, 'guanratorMemberCodes', missingGuarantors(needed));
  const guarantors = await eligibleGuarantors(scope, member, codes, 'guanratorMemberCodes');

  const terms = { tenor: policy.tenorOfLoan, repaymentOption };
  const reference = await saveRequest(scope, 'loan', { ...asPayout(scope, member, request), ...terms });
  await askGuarantors(scope, await findRequest(scope, 'loan', reference), member, guarantors);
  return getLoan(scope, reference);
}
