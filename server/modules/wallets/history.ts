import type { InferResult } from 'kysely';
import type { z } from 'zod';
import type { Page } from '../../../src/contract/paging';
import type { transactionsQuery, walletTransaction } from '../../../src/contract/wallets';
import type { BankAccount } from '../../../src/domain/banks';
import { fromJson } from '../../db/tables';
import { notFound } from '../../refusal';
import type { Scope } from '../../scope';
import { fileUrl } from '../files/service';
import { pageOfRequests } from '../requests/lists';
import { NAME, presentRequest } from '../requests/present';
import { byReference } from '../requests/queries';
import { isKnownHere, knownName } from '../users/known';
import { findWallet } from './queries';

export type TransactionReply = z.output<typeof walletTransaction>;

const transactionsIn = (scope: Scope) =>
  scope.db
    .selectFrom('walletTransactions')
    .innerJoin('wallets', 'wallets.id', 'walletTransactions.walletId')
    .innerJoin('members', 'members.id', 'walletTransactions.memberId')
    .leftJoin('users', (join) => join.onRef('users.id', '=', 'walletTransactions.requestedBy').on(isKnownHere(scope)))
    .leftJoin('files', 'files.id', 'walletTransactions.proofFileId')
    .selectAll('walletTransactions')
    .select([...NAME, 'contentType', 'wallets.reference as wallet'])
    .select(['users.firstName as byFirstName', 'users.lastName as byLastName'])
    .where('walletTransactions.cooperativeId', '=', scope.cooperative.id);

const present = (scope: Scope, row: InferResult<ReturnType<typeof transactionsIn>>[number]): TransactionReply => ({
  ...presentRequest(row),
  referenceNumber: row.reference,
  walletID: row.wallet,
  entryType: row.entryType,
  paymentAmount: row.amount,
  transactionDate: row.transactionDate,
  transactionStatus: row.status,
  performedBy: knownName(row.requestedBy === null ? row : { firstName: row.byFirstName, lastName: row.byLastName }),
  imageUrl: fileUrl(scope, row.proofFileId),
  evidenceType: row.contentType,
  accountInfo: fromJson<BankAccount>(row.account),
  paysFor: row.paysFor,
});

export async function getTransaction(scope: Scope, reference: string): Promise<TransactionReply> {
  const row = await transactionsIn(scope).where('walletTransactions.reference', '=', reference).executeTakeFirst();
  if (!row) throw notFound(`Wallet transaction ${reference}`);
  return present(scope, row);
}

export async function pageOfTransactions(
  scope: Scope,
  walletID: string,
  query: z.output<typeof transactionsQuery>,
): Promise<Page<TransactionReply>> {
  const { id } = await findWallet(scope, walletID);
  return pageOfRequests(scope, 'walletTransaction', { ...query, walletId: id }, async (page) => {
    const rowOf = await byReference('Wallet transaction', page, (chunk) =>
      transactionsIn(scope).where('walletTransactions.reference', 'in', chunk).execute(),
    );
    return page.map((reference) => present(scope, rowOf(reference)));
  });
}
