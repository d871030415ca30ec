import type { z } from 'zod';
import type { repaymentRequest } from '../../../src/contract/repayments';
import { costOfNext, installmentsLeft } from '../../../src/domain/installments';
import { formatMoney, kobo, sum, type Kobo } from '../../../src/domain/money';
import { plural } from '../../../src/domain/text';
import { groupBy, known } from '../../db/sets';
import { loanAccount } from '../../ledger/accounts';
import { reserve } from '../../ledger/reserve';
import { checkRows, inField, notFound, Refusal, refuseField } from '../../refusal';
import { ownsProfile } from '../../scope';
import type { WriteScope } from '../../write';
import { attachFiles } from '../files/service';
import { loansOf, planOf, type LoanRow } from '../loans/queries';
import { findMembers, type MemberRow } from '../members/queries';
import { requirePayer } from '../members/service';
import { asRequested } from '../requests/columns';
import { requireStep } from '../requests/decide';
import { saveRequests, type Draft } from '../requests/save';
import { recordWalletPayments } from '../wallets/payments';
import { getRepayments, type RepaymentReply } from './queries';

export type Item = z.output<typeof repaymentRequest>;
type Payment = Pick<Item, 'loanReferenceNumber' | 'numberOfRepayment' | 'amount'>;
export type RepaymentDraft = Draft<'repayment'>;

function loanFor(member: MemberRow, loans: readonly LoanRow[], reference: string | null | undefined): LoanRow {
  const loan = loans.find((each) => (reference ? each.reference === reference : each.owed > 0));
  if (!loan) {
    throw reference ? notFound(`Loan ${reference}`) : new Refusal(422, `${member.code} has no outstanding loan.`);
  }
  requireStep(loan, 'repay');
  return loan;
}

function amountFor(loan: LoanRow, { amount, numberOfRepayment: count }: Payment): Kobo {
  const unpaid = kobo(loan.owed - loan.beingRepaid);
  const tooMuch = (field: string, left: string): Refusal => {
    const pending = loan.beingRepaid > 0 ? ', counting the repayments that await a decision' : '';
    return refuseField(422, field, `This is more than is owed: ${loan.reference} has ${left} left to pay${pending}.`);
  };
  if (amount) {
    if (amount > unpaid) throw tooMuch('amount', formatMoney(unpaid));
    return amount;
  }
  if (!count) throw refuseField(400, 'numberOfRepayment', 'Give the number of installments, or an amount.');
  const left = installmentsLeft(planOf(loan), kobo(loan.approvedAmount - unpaid));
  if (count > left.length) throw tooMuch('numberOfRepayment', plural(left.length, 'installment'));
  return costOfNext(left, count);
}

/** The function that it returns checks one payment, counting those that it has checked before. */
export async function repaymentDrafter(
  scope: WriteScope,
  memberIds: readonly number[],
): Promise<(member: MemberRow, payment: Payment) => RepaymentDraft> {
  const loans = groupBy(await loansOf(scope, memberIds), (loan) => loan.memberId);
  return (member, payment) => {
    const own = loans.get(member.id) ?? [];
    const loan = inField('loanReferenceNumber', () => loanFor(member, own, payment.loanReferenceNumber));
    const amount = amountFor(loan, payment);
    loan.beingRepaid = sum([loan.beingRepaid, amount]);
    return { ...asRequested(scope, member.id), loanId: loan.id, amount, transactionDate: scope.today };
  };
}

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
  const draft = await repaymentDrafter(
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
    return { ...draft(member, item), proofFileId: proof && proofAt(proof, 'evidenceOfPaymentUrl').id };
  });
  return getRepayments(scope, await saveRepayments(scope, drafts));
}
