import type { Page, PageRequest } from '../contract/paging';
import type { Withdrawal, WithdrawalDecision, WithdrawalRequest } from '../contract/withdrawals';
import { path, type Client } from './client';
import { countPending, getPage } from './lists';

export interface WithdrawalsApi {
  page(request: PageRequest, signal: AbortSignal): Promise<Page<Withdrawal>>;
  pageOf(membershipCode: string, request: PageRequest, signal: AbortSignal): Promise<Page<Withdrawal>>;
  countPending(signal: AbortSignal): Promise<number>;
  request(request: WithdrawalRequest, key: string): Promise<unknown>;
  decide(decision: WithdrawalDecision, key: string): Promise<unknown>;
}

export const withdrawalsApi = (client: Client): WithdrawalsApi => ({
  page: (request, signal) => getPage(client, 'withdrawals/pagination', request, signal),
  pageOf: (code, request, signal) => getPage(client, path`withdrawals/pagination/member/${code}`, request, signal),
  countPending: (signal) => countPending(client, 'withdrawals/pagination', signal),
  request: (json, key) => client.call('withdrawals/request', { method: 'post', json, key, asksIfRepeat: true }),
  decide: (json, key) => client.call('withdrawals/status', { method: 'post', json, key }),
});
