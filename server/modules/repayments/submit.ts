import type { z } from 'zod';
import type { repaymentRequest } from '../../../src/contract/repayments';
import { known } from '../../db/sets';
import { loanAccount } from '../../ledger/accounts';
import { reserve } from '../../ledger/reserve';
import { checkRows, refuseField } from '../../refusal';
import { ownsProfile } from '../../scope';
import type { WriteScope } from '../../write';
import { attachFiles } from '../files/service';
import { findMembers } from '../members/queries';
import { requirePayer } from '../members/service';
import { saveRequests } from '../requests/save';
import { recordWalletPayments } from '../wallets/payments';
import { debtsOf, type RepaymentDraft } from './debts';
import { getRepayments, type RepaymentReply } from './queries';

export type Item = z.output<typeof repaymentRequest>;

/** Each reserves its part of the debt, so the ledger itself refuses an overpayment. */
export async function saveRepayments(scope: WriteScope, drafts: readonly RepaymentDraft[]): Promise<string[]> {
  const saved = await saveRequests(scope, 'repayment', drafts);
  await reserve(
    scope,
    saved.map(({ reference, loanId, amount }) => ({ reference, account: loanAccount(loanId), amount })),
  );
  await recordWalletPayments(scope, 'REPAYMENT', saved);
  return saved.map((each) => each.reference);
}

export async function submitRepayments(scope: WriteScope, items: readonly Item[]): Promise<RepaymentReply[]> {
  const codes = items.map((item) => item.membershipCode);
  const members = checkRows(codes, await findMembers(scope, 'code', codes));
  const debts = await debtsOf(
    scope,
    members.map((member) => member.id),
  );
  const proofAt = await attachFiles(
    scope,
    items.flatMap((item) => item.evidenceOfPaymentUrl ?? []),
  );

  const drafts = checkRows([...items.entries()], ([index, item]) => {
    const member = known(members[index]);
    const proof = item.evidenceOfPaymentUrl;
    requirePayer(scope, member);
    if (!proof && ownsProfile(scope, member.id)) {
      throw refuseField(422, 'evidenceOfPaymentUrl', 'Please upload your evidence of payment.');
    }
    const debt = debts(member, scope.today);
    const draft = { ...debt.pay(item), proofFileId: proof && proofAt(proof, 'evidenceOfPaymentUrl').id };
    debt.keep();
    return draft;
  });
  return getRepayments(scope, await saveRepayments(scope, drafts));
}
