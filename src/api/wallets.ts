import type { Page, PageRequest } from '../contract/paging';
import type {
  NewWallet,
  TransactionDecision,
  Wallet,
  WalletCredit,
  WalletDebit,
  WalletTransaction,
} from '../contract/wallets';
import { path, type Client } from './client';
import { commented } from './comments';
import { countPending, getPage } from './lists';

export interface WalletsApi {
  page(request: PageRequest, signal: AbortSignal): Promise<Page<Wallet>>;
  of(membershipCode: string, signal: AbortSignal): Promise<Wallet[]>;
  transactions(walletID: string, request: PageRequest, signal: AbortSignal): Promise<Page<WalletTransaction>>;
  /** Counts the wallets that have a pending transaction. */
  countPending(signal: AbortSignal): Promise<number>;
  create(wallet: NewWallet, key: string): Promise<unknown>;
  credit(credit: WalletCredit, key: string): Promise<unknown>;
  debit(debit: WalletDebit, key: string): Promise<unknown>;
  decide(decision: TransactionDecision, key: string): Promise<unknown>;
}

/** Fetches each owner's name once, if the server left it out. A wallet stays unnamed if that fails. */
async function withOwners(client: Client, wallets: Wallet[], signal: AbortSignal): Promise<Wallet[]> {
  const ids = new Set(wallets.filter((wallet) => !wallet.member).map((wallet) => wallet.memberId));
  const asked = [...ids].map((id) => client.data<Wallet['member']>(path`members/details/${id}`, { signal }));
  const owners = (await Promise.allSettled(asked)).flatMap((reply) =>
    reply.status === 'fulfilled' ? (reply.value ?? []) : [],
  );
  return wallets.map((wallet) => ({
    ...wallet,
    member: owners.find(({ id }) => id === wallet.memberId) ?? wallet.member,
  }));
}

export const walletsApi = (client: Client): WalletsApi => ({
  async page(request, signal) {
    const page = await getPage<Wallet>(client, 'wallets/pagination', request, signal);
    return { ...page, data: await withOwners(client, page.data, signal) };
  },
  of: (code, signal) => client.data(path`wallets/member/${code}`, { signal }),
  transactions: (id, request, signal) => getPage(client, path`wallets/${id}/transactions/pagination`, request, signal),
  countPending: (signal) => countPending(client, 'wallets/pagination', signal),
  create: (json, key) => client.call('wallets', { method: 'post', json, key }),
  credit: (json, key) => client.call('wallets/credit', { method: 'post', json, key, asksIfRepeat: true }),
  debit: (json, key) => client.call('wallets/debit', { method: 'post', json, key, asksIfRepeat: true }),
  async decide(decision, key) {
    const [json] = await commented(client, [decision]);
    return client.call('wallets/transaction/process', { method: 'post', json, key });
  },
});
