// A closure empties all of a member's wallets in one ledger entry, with no wallet transaction. So a wallet's history
// reads the closure from the ledger.
import type { BankAccount } from '../../../src/domain/banks';
import { formatMoney, kobo, sum, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { linesWithAccounts } from '../../ledger/postings';
import { isKnownHere, knownName } from '../../people/directory/known';
import { groupBy } from '../../platform/base/sets';
import { fromJson } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import type { TransactionReply, WalletRow } from './queries';

/** Each line by which a closure took money from this wallet. */
export const closingLines = (scope: Scope, wallet: WalletRow) =>
  linesWithAccounts(scope)
    .innerJoin('entries', 'entries.id', 'entryId')
    .innerJoin('closures', 'closures.reference', 'entries.reference')
    .where('debit.cooperativeId', '=', scope.cooperative.id)
    .where('debit.kind', '=', 'wallet')
    .where('debit.ownerId', '=', wallet.id)
    .where('closures.memberId', '=', wallet.memberId);

function commentOn(paidOut: Kobo, repaid: Kobo): string {
  const parts = [
    repaid > 0 && `${formatMoney(repaid)} repaid what was owed on loans.`,
    paidOut > 0 && `${formatMoney(paidOut)} was paid out.`,
  ];
  return ['The membership was closed.', ...parts].filter(Boolean).join(' ');
}

/** Each closure's debit to this wallet, shown as a transaction, by the closure's reference. */
export async function closingDebits(scope: Scope, wallet: WalletRow): Promise<Map<string, TransactionReply>> {
  const lines = await closingLines(scope, wallet)
    .leftJoin('users', (join) => join.onRef('users.id', '=', 'postedBy').on(isKnownHere(scope)))
    .select(['entryId', 'entries.reference', 'postedBy', 'closedOn', 'closures.account', 'firstName', 'lastName'])
    .select(['lines.amount', 'credit.kind as paidTo'])
    .execute();
  const debits = [...groupBy(lines, (line) => line.reference).values()].map((group): TransactionReply => {
    const first = mustExist(group[0]);
    const total = sum(group.map(({ amount }) => amount));
    const paidOut = sum(group.filter(({ paidTo }) => paidTo === 'bank').map(({ amount }) => amount));
    return {
      // A negative id cannot clash with that of a real transaction.
      id: 0 - first.entryId,
      memberId: wallet.memberId,
      membershipCode: wallet.code,
      requestedBy: first.postedBy,
      processingComment: commentOn(paidOut, kobo(total - paidOut)),
      referenceNumber: first.reference,
      walletID: wallet.reference,
      entryType: 'DEBIT',
      paymentAmount: total,
      transactionDate: first.closedOn,
      transactionStatus: 'APPROVED',
      performedBy: knownName(first),
      imageUrl: null,
      evidenceType: null,
      accountInfo: paidOut > 0 ? fromJson<BankAccount>(first.account) : null,
      paysFor: null,
      closure: true,
    };
  });
  return new Map(debits.map((debit) => [debit.referenceNumber, debit]));
}
