import type { z } from 'zod';
import type { closureDecision, reopeningDecision } from '../../../src/contract/closure';
import type { BankAccount } from '../../../src/domain/banks';
import { formatMoney, kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { fullName } from '../../../src/domain/text';
import { flagsOn } from '../../kinds/funds/flags';
import { payoutAccount } from '../../kinds/funds/payouts';
import { easeHolds } from '../../kinds/loan/holds';
import type { LoanRow } from '../../kinds/loan/queries';
import { openPayout } from '../../kinds/payout/setOff';
import { BANK, loanAccount } from '../../ledger/accounts';
import { post, type Transfer } from '../../ledger/post';
import { accountInFull, paidTo } from '../../people/directory/mask';
import type { MemberRow } from '../../people/directory/members';
import { memberFor, recordStep, takeStep } from '../../people/members/lifecycle';
import { alertErased, alertMember } from '../../people/notices/members';
import { refuseAll, refuseField } from '../../platform/base/refusal';
import { fromJson } from '../../platform/db/tables';
import { takeReference, takeReferences } from '../../platform/write/numbers';
import { requireSecondOfficer, type Terms } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { advance, asApproved } from '../../requests/advance';
import { asRequested } from '../../requests/columns';
import { interestsIn, recordInterests } from '../../requests/interests';
import { KINDS } from '../../requests/kinds';
import { tallyRequests } from '../../requests/tally';
import { eraseMember } from './erase';
import { closureOf, officerWhoAsked, settlementOf, type Settlement } from './queries';

/** Each balance in turn repays what is still owed, and what is left of it goes to the bank. */
function transfersOf({ holdings, loans }: Settlement): Transfer[] {
  const debts = loans.map(({ id, owed }) => ({ account: loanAccount(id), owed }));
  return holdings
    .flatMap(({ account, balance }) => {
      let left = balance;
      const repayments = debts.map((debt) => {
        const amount = kobo(Math.min(left, debt.owed));
        left = kobo(left - amount);
        debt.owed = kobo(debt.owed - amount);
        return { debit: account, credit: debt.account, amount };
      });
      return [...repayments, { debit: account, credit: BANK, amount: left }];
    })
    .filter((transfer) => transfer.amount > 0);
}

/** The money moves in the closure's entry. The repayments are saved so that each loan's history runs down to zero. */
async function closeLoans(scope: WriteScope, loans: readonly LoanRow[], closure: string): Promise<void> {
  if (loans.length === 0) return;
  await advance(
    scope,
    'loan',
    loans.map((loan) => ({ ...loan, step: 'settle' })),
  );
  const references = await takeReferences(scope, KINDS.repayment.prefix, loans.length);
  const repayments = loans.map((loan, index) => ({
    reference: mustExist(references[index]),
    ...asRequested(scope, loan.memberId),
    ...asApproved(scope),
    loanId: loan.id,
    amount: loan.owed,
    transactionDate: scope.today,
    comment: `Repaid from the member's balances by closure ${closure}.`,
  }));
  await scope.db.insertInto('repayments').values(repayments).execute();
  tallyRequests(scope, 'repayment', repayments, { to: 'APPROVED' });
  await easeHolds(
    scope,
    loans.map((loan) => ({ ...loan, repaid: loan.owed })),
  );
}

async function settle(scope: WriteScope, member: MemberRow, settlement: Settlement): Promise<void> {
  const reference = await takeReference(scope, 'CLS');
  const payout = { reference, memberId: member.id, account: payoutAccount(member) };
  const transfers = transfersOf(settlement);
  if (transfers.length > 0) await post(scope, [{ reference, kind: 'closure', memberId: member.id, transfers }]);
  await closeLoans(scope, settlement.loans, reference);
  if (settlement.preview.payout > 0 && !scope.seconded) {
    const interested = await interestsIn(scope, 'members:update', [await closureOf(scope, member, reference)]);
    await recordInterests(scope, interested, { page: 'books', tab: 'Journal', search: reference });
  }
  await scope.db
    .insertInto('closures')
    .values({
      cooperativeId: scope.cooperative.id,
      memberId: member.id,
      reference,
      closedOn: scope.today,
      payout: settlement.preview.payout,
      account: payout.account,
    })
    .execute();
  if (settlement.preview.payout > 0) await openPayout(scope, 'closure', payout, settlement.preview.payout);
}

/** Where one officer asked and another confirms, there are already two. */
async function requireTwoOfficers(
  scope: WriteScope,
  member: MemberRow,
  termsOf: () => Promise<Omit<Terms, 'permission'>>,
): Promise<void> {
  const askerId = await officerWhoAsked(scope, member);
  if (askerId !== null && askerId !== scope.actor?.id) return;
  await requireSecondOfficer(scope, async () => ({
    ...(await termsOf()),
    permission: 'members:update',
    concerns: [member.userId],
  }));
}

const nameAndCode = (member: MemberRow): string => `${fullName(member)} (${member.code})`;

export async function decideClosure(
  scope: WriteScope,
  { membershipCode, closureStatus, deleteAccount, expectedPayout }: z.output<typeof closureDecision>,
): Promise<void> {
  if (closureStatus === 'CANCELLED') return takeStep(scope, membershipCode, 'declineClosure');
  const step = deleteAccount ? 'confirmDeletion' : 'confirmClosure';
  const member = await memberFor(scope, membershipCode, step);
  const settlement = await settlementOf(scope, member);
  const { obstacles, payout, loansRepaid, savings, investment, profit, wallets } = settlement.preview;
  if (obstacles.length > 0) {
    throw refuseAll(
      422,
      obstacles.map((message) => ({ path: 'membershipCode', message })),
    );
  }
  if ((expectedPayout ?? payout) !== payout) {
    throw refuseField(409, 'expectedPayout', `The payout is now ${formatMoney(payout)}. Check it and confirm again.`);
  }

  const account = fromJson<BankAccount>(payoutAccount(member));
  const figures = {
    Savings: savings,
    Investment: investment,
    Profit: profit,
    Wallets: wallets,
    'Loans Repaid': loansRepaid,
  };
  await requireTwoOfficers(scope, member, async () => ({
    summary: `Close${deleteAccount ? ' and delete' : ''} membership ${member.code}`,
    amount: payout,
    details: {
      Member: nameAndCode(member),
      ...Object.fromEntries(Object.entries(figures).map(([label, amount]) => [label, formatMoney(amount)])),
      'Pay To': accountInFull(account),
    },
    warnings: (await flagsOn(scope, await closureOf(scope, member))).map(({ message }) => message),
  }));

  await settle(scope, member, settlement);
  if (deleteAccount) await eraseMember(scope, member);
  await recordStep(scope, member, step);
  const news = [
    `Your membership ${member.code} of ${scope.cooperative.name} is closed.`,
    ...(loansRepaid > 0 ? [`${formatMoney(loansRepaid)} of your balances repaid what you owed.`] : []),
    `Your payout is ${formatMoney(payout)}.`,
    ...(payout > 0 ? [paidTo(account)] : []),
  ].join(' ');
  if (!deleteAccount) alertMember(scope, member, 'Your membership is closed', news);
  else if (payout > 0) alertErased(scope, member, 'Your membership is closed', news);
}

export async function decideReopening(
  scope: WriteScope,
  { membershipCode, openStatus }: z.output<typeof reopeningDecision>,
): Promise<void> {
  if (openStatus === 'CANCELLED') return takeStep(scope, membershipCode, 'declineReopening');
  const member = await memberFor(scope, membershipCode, 'confirmReopening');
  await requireTwoOfficers(scope, member, () =>
    Promise.resolve({ summary: `Reopen membership ${member.code}`, details: { Member: nameAndCode(member) } }),
  );
  await scope.db
    .updateTable('closures')
    .set({ reopenedOn: scope.today })
    .where('memberId', '=', member.id)
    .where('reopenedOn', 'is', null)
    .execute();
  return recordStep(scope, member, 'confirmReopening');
}
