import type { Wallet, WalletTransaction } from '../contract/wallets';
import { accordion } from './kit/accordion';
import { pagedList } from './kit/pagedList';

export const walletHistory = pagedList<WalletTransaction, Wallet>({
  perPage: 5,
  load: ({ env, subject }, request, signal) => env.api.wallets.transactions(subject.walletID, request, signal),
  failure: 'Could not load transaction history.',
});

export const walletHistories = accordion(walletHistory);
