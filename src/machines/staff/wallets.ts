import type { Wallet, WalletTransaction } from '../../contract/wallets';
import type { PageParams } from '../../domain/pages';
import { signedIn } from '../env';
import { decision } from '../kit/decision';
import { pagedList } from '../kit/pagedList';
import { screen } from '../kit/screen';
import { walletHistories } from '../walletHistory';
import { canDecide, type Decidable } from './deciding';

export const decidableTransaction = (transaction: WalletTransaction): Decidable => ({
  permission: 'wallets:update',
  membershipCode: transaction.membershipCode,
  status: transaction.transactionStatus,
  requestedBy: transaction.requestedBy,
  isPayout: transaction.entryType === 'DEBIT',
  review: transaction.review,
});

export const walletList = pagedList<Wallet, PageParams>({
  defaults: { sort: 'firstName' },
  opening: ({ status, search }) => ({ status, search }),
  load: ({ env }, request, signal) => env.api.wallets.page(request, signal),
  failure: 'Failed to fetch wallets.',
});

export const transactionDecision = decision<WalletTransaction>({
  // What pays for a contribution or a repayment is decided with that record.
  allows: (transaction, verdict, env) =>
    !transaction.paysFor && canDecide(signedIn(env), decidableTransaction(transaction), verdict),
  send: (env, { request, verdict, comment, key }) =>
    env.api.wallets.decide({ transactionReference: request.referenceNumber, status: verdict, comment }, key),
  reread: async ({ api }, { id, walletID }, signal) =>
    (await api.wallets.transactions(walletID, { page: 1, per_page: 100 }, signal)).data.find((each) => each.id === id),
  success: (verdict) => `Transaction ${verdict.toLowerCase()}.`,
  failure: () => 'An error occurred.',
});

export const staffWallets = screen({
  parts: { list: walletList, histories: walletHistories },
  dialogs: { transaction: transactionDecision },
});
