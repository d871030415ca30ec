import type { Page, PageRequest } from '../contract/paging';
import type { Repayment, RepaymentDecision, RepaymentRequest } from '../contract/repayments';
import { path, type Client } from './client';
import { commented } from './comments';
import { confirmed } from './confirmed';
import { countPending, getPage } from './lists';

export interface RepaymentsApi {
  page(request: PageRequest, signal: AbortSignal): Promise<Page<Repayment>>;
  ofLoan(reference: string, signal: AbortSignal): Promise<Repayment[]>;
  countPending(signal: AbortSignal): Promise<number>;
  submit(request: RepaymentRequest, key: string): Promise<unknown>;
  decide(decisions: RepaymentDecision[], key: string): Promise<unknown>;
}

export const repaymentsApi = (client: Client): RepaymentsApi => ({
  page: (request, signal) => getPage(client, 'loanrepayments/pagination', request, signal),
  ofLoan: (reference, signal) => client.data(path`loanrepayments/loan/${reference}`, { signal }),
  countPending: (signal) => countPending(client, 'loanrepayments/pagination', signal),
  async submit({ loanReferenceNumber, ...request }, key) {
    const named = (await client.has('repayment-amounts')) ? { ...request, loanReferenceNumber } : request;
    const [json] = await confirmed(client, [named]);
    return client.call('loanrepayments/submit', { method: 'post', json, key, asksIfRepeat: true });
  },
  decide: async (decisions, key) =>
    client.call('loanrepayments/status', { method: 'post', json: await commented(client, decisions), key }),
});
