import { sql, type InferResult } from 'kysely';
import type { z } from 'zod';
import type { Page } from '../../../src/contract/paging';
import type { transactionsQuery } from '../../../src/contract/wallets';
import type { BankAccount } from '../../../src/domain/banks';
import { REQUEST_STATUSES, type RequestStatus } from '../../../src/domain/statuses';
import { isKnownHere, knownName } from '../../people/directory/known';
import { fileUrl } from '../../people/files/attach';
import { matches, paginate, statusOrSearch } from '../../platform/db/paging';
import { fromJson } from '../../platform/db/tables';
import { officerCan, type Scope } from '../../platform/write/scope';
import { withInterests } from '../../requests/interests';
import { NAME, presentRequest } from '../../requests/present';
import { byReference } from '../../requests/queries';
import { withSameProofs } from '../../requests/sameProof';
import { isMemberWith } from '../../requests/search';
import { withReviews } from '../funds/review';
import { payoutStates } from '../payout/states';
import { closingDebits, closingLines } from './closures';
import { findWallet, type TransactionReply, type WalletRow } from './queries';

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
  closure: false,
});

const findTransactions = (scope: Scope, references: readonly string[]) =>
  byReference('Wallet transaction', references, (chunk) =>
    transactionsIn(scope).where('walletTransactions.reference', 'in', chunk).execute(),
  );

export const getTransaction = async (scope: Scope, reference: string): Promise<TransactionReply> =>
  present(scope, (await findTransactions(scope, [reference]))(reference));

const historyOf = (scope: Scope, wallet: WalletRow) =>
  scope.db
    .selectFrom('walletTransactions')
    .select(['id', 'reference', 'memberId', 'status', 'transactionDate', 'requestedAt'])
    .select(sql<number>`0`.as('isClosure'))
    .where('walletId', '=', wallet.id)
    .unionAll(
      closingLines(scope, wallet)
        .distinct()
        .select(['entries.id', 'entries.reference', 'closures.memberId', sql<RequestStatus>`'APPROVED'`.as('status')])
        .select(['closedOn as transactionDate', 'postedAt as requestedAt', sql<number>`1`.as('isClosure')]),
    );

export async function pageOfTransactions(
  scope: Scope,
  walletID: string,
  query: z.output<typeof transactionsQuery>,
): Promise<Page<TransactionReply>> {
  const wallet = await findWallet(scope, walletID);
  const { search, status } = statusOrSearch(REQUEST_STATUSES, query);
  let list = scope.db.selectFrom(historyOf(scope, wallet).as('history')).select(['reference', 'status']);
  if (status) list = list.where('status', '=', status);
  const inOwner = (word: string) => isMemberWith(scope, 'memberId', [word]);
  if (search) list = list.where(matches(search, ['reference', 'status', inOwner]));
  const sorted = list
    .orderBy(sql`status = 'PENDING'`, 'desc')
    .orderBy('transactionDate', 'desc')
    .orderBy('requestedAt', 'desc')
    .orderBy('isClosure', 'desc')
    .orderBy('id', 'desc');
  return paginate(sorted, query, async (rows) => {
    const page = rows.map((row) => row.reference);
    const closing = await closingDebits(scope, wallet);
    const rowOf = await findTransactions(scope, page);
    const payoutOf = await payoutStates(scope, rows);
    const replies = page.map((reference) => ({
      ...(closing.get(reference) ?? present(scope, rowOf(reference))),
      payout: payoutOf(reference),
    }));
    if (!officerCan(scope, 'wallets:view')) return replies;
    return withInterests(
      scope,
      page,
      await withSameProofs(
        scope,
        'walletTransaction',
        page,
        await withReviews(scope, 'walletTransaction', page, replies),
      ),
    );
  });
}
