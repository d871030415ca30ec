import type { z } from 'zod';
import type { newWallet, transactionDecision, walletCredit, walletDebit } from '../../../src/contract/wallets';
import type { BankAccount } from '../../../src/domain/banks';
import { LIMITS } from '../../../src/domain/limits';
import { formatMoney, type Kobo } from '../../../src/domain/money';
import { BANK, walletAccount } from '../../ledger/accounts';
import { reserve } from '../../ledger/reserve';
import { paidTo } from '../../people/directory/mask';
import { memberByCode, memberById } from '../../people/directory/members';
import { requireStanding } from '../../people/directory/standing';
import { attachFiles } from '../../people/files/attach';
import { alertMember } from '../../people/notices/members';
import { inField, Refusal, refuseField } from '../../platform/base/refusal';
import { countRows, searchTextOf } from '../../platform/db/paging';
import { flag, fromJson } from '../../platform/db/tables';
import { takeReference } from '../../platform/write/numbers';
import { ownsProfile } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { asRequested } from '../../requests/columns';
import { checkOneRuling, conclude, postApproved, type Ruled, type Ruling } from '../../requests/decide';
import { notifyVerdicts } from '../../requests/notices';
import { saveRequest } from '../../requests/save';
import { payoutAccount } from '../funds/payouts';
import { openPayout } from '../payout/setOff';
import { getTransaction } from './history';
import { drawOn, requireActive } from './payments';
import { findWallet, presentWallet, type TransactionReply, type WalletReply } from './queries';

export async function createWallet(scope: WriteScope, request: z.output<typeof newWallet>): Promise<WalletReply> {
  const { name, purpose, startDate, expectedEndDate } = request;
  const member = await memberByCode(scope, request.membershipCode);
  requireStanding(member);
  if (expectedEndDate && expectedEndDate < startDate) {
    throw refuseField(422, 'expectedEndDate', 'The end date cannot be before the start date.');
  }
  if ((await countRows(scope.db.selectFrom('wallets').where('memberId', '=', member.id))) >= LIMITS.wallets) {
    throw new Refusal(422, `A member can have at most ${LIMITS.wallets} wallets.`);
  }
  const reference = await takeReference(scope, 'WLT');
  const owner = { cooperativeId: scope.cooperative.id, memberId: member.id };
  const details = { name, purpose, startDate, expectedEndDate, active: flag(request.active ?? true) };
  await scope.db
    .insertInto('wallets')
    .values({ ...owner, ...details, reference, searchText: searchTextOf(name) })
    .execute();
  const wallet = await findWallet(scope, reference);
  scope.audit('wallet', wallet);
  return presentWallet(wallet);
}

async function draftTransaction(scope: WriteScope, walletID: string, amount: Kobo) {
  const wallet = await findWallet(scope, walletID);
  const member = await memberById(scope, wallet.memberId);
  requireStanding(member);
  requireActive(wallet);
  const draft = { ...asRequested(scope, member.id), walletId: wallet.id, amount, transactionDate: scope.today };
  return { wallet, member, draft };
}

export async function creditWallet(
  scope: WriteScope,
  request: z.output<typeof walletCredit>,
): Promise<TransactionReply> {
  const { member, draft } = await draftTransaction(scope, request.walletId, request.amount);
  const proof = request.evidenceOfPaymentUrl;
  if (!proof && ownsProfile(scope, member.id)) {
    throw refuseField(422, 'evidenceOfPaymentUrl', 'Proof of payment is required for deposits.');
  }
  const proofFileId = proof && (await attachFiles(scope, [proof]))(proof, 'evidenceOfPaymentUrl').id;
  const reference = await saveRequest(scope, 'walletTransaction', { ...draft, entryType: 'CREDIT', proofFileId });
  return getTransaction(scope, reference);
}

export async function debitWallet(scope: WriteScope, request: z.output<typeof walletDebit>): Promise<TransactionReply> {
  const { wallet, member, draft } = await draftTransaction(scope, request.walletID, request.amount);
  inField('amount', () => drawOn(wallet, request.amount));
  const account = payoutAccount(member, request.accountInfo);
  const reference = await saveRequest(scope, 'walletTransaction', { ...draft, entryType: 'DEBIT', account });
  await reserve(scope, [{ reference, account: walletAccount(wallet.id), amount: request.amount }]);
  return getTransaction(scope, reference);
}

function alertOfDebit(
  scope: WriteScope,
  { member, reference, amount, account, comment }: Ruled<'walletTransaction'>,
): void {
  const news = `${reference}: ${formatMoney(amount)} is paid out of your wallet. ${paidTo(fromJson<BankAccount>(account))}`;
  const more = comment ? [`The officer wrote: ${comment}`] : [];
  alertMember(scope, member, 'Your wallet transaction was approved', news, { page: 'wallets' }, more);
}

export async function ruleOnTransaction(scope: WriteScope, ruling: Ruling): Promise<void> {
  const { reference, verdict, valueDay, bookLate } = ruling;
  const { paysFor } = await getTransaction(scope, reference);
  if (paysFor) throw new Refusal(409, `${reference} pays for a ${paysFor.toLowerCase()}, and is decided with it.`);
  const ruled = await checkOneRuling(scope, 'walletTransaction', ruling);
  await conclude(scope, 'walletTransaction', [ruled]);
  if (verdict === 'APPROVED' && ruled.entryType === 'DEBIT') alertOfDebit(scope, ruled);
  else notifyVerdicts(scope, 'walletTransaction', [ruled]);
  await postApproved(scope, [ruled], ({ entryType, walletId, amount }) =>
    entryType === 'CREDIT'
      ? {
          kind: 'walletDeposit',
          valueDay,
          bookLate,
          transfers: [{ debit: BANK, credit: walletAccount(walletId), amount }],
        }
      : { kind: 'walletWithdrawal', transfers: [{ debit: walletAccount(walletId), credit: BANK, amount }] },
  );
  if (verdict === 'APPROVED' && ruled.entryType === 'DEBIT')
    await openPayout(scope, 'walletWithdrawal', ruled, ruled.amount);
}

export async function decideTransaction(
  scope: WriteScope,
  { transactionReference: reference, status: verdict, comment }: z.output<typeof transactionDecision>,
): Promise<TransactionReply> {
  await ruleOnTransaction(scope, { reference, verdict, comment });
  return getTransaction(scope, reference);
}
