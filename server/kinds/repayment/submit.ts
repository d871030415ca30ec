import type { z } from 'zod';
import type { repaymentRequest } from '../../../src/contract/repayments';
import { mustExist } from '../../../src/domain/mustExist';
import { loanAccount } from '../../ledger/accounts';
import { reserve } from '../../ledger/reserve';
import { memberByCode } from '../../people/directory/members';
import { requirePayer } from '../../people/directory/standing';
import { attachFiles } from '../../people/files/attach';
import { refuseField } from '../../platform/base/refusal';
import { ownsProfile } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { requireTotal } from '../../requests/confirmed';
import { saveRequests } from '../../requests/save';
import { recordWalletPayments } from '../wallet/payments';
import { debtsOf, type RepaymentDraft } from './debts';
import { getRepayments, type RepaymentReply } from './queries';

type Submission = z.output<typeof repaymentRequest>;

/** Each repayment reserves its amount in its loan's account, so that the ledger itself refuses an overpayment. */
export async function saveRepayments(scope: WriteScope, drafts: readonly RepaymentDraft[]): Promise<string[]> {
  const saved = await saveRequests(scope, 'repayment', drafts);
  await reserve(
    scope,
    saved
      .filter(({ afterwards }) => !afterwards)
      .map(({ reference, loanId, amount }) => ({ reference, account: loanAccount(loanId), amount })),
  );
  await recordWalletPayments(scope, 'REPAYMENT', saved);
  return saved.map((each) => each.reference);
}

export async function submitRepayment(scope: WriteScope, item: Submission): Promise<RepaymentReply> {
  const member = await memberByCode(scope, item.membershipCode);
  // Whoever has left can still pay what they owe.
  if (!member.closed) requirePayer(scope, member);
  const proof = item.evidenceOfPaymentUrl;
  if (!proof && ownsProfile(scope, member.id)) {
    throw refuseField(422, 'evidenceOfPaymentUrl', 'Please upload your evidence of payment.');
  }
  const debts = await debtsOf(scope, [member.id]);
  const proofAt = await attachFiles(scope, proof ? [proof] : []);
  const draft = {
    ...debts(member, scope.today).pay(item),
    proofFileId: proof && proofAt(proof, 'evidenceOfPaymentUrl').id,
  };
  requireTotal(item.expectedTotal, draft.amount, 'This repayment');
  return mustExist((await getRepayments(scope, await saveRepayments(scope, [draft])))[0]);
}
