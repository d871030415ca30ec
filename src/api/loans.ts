import type { Guarantee, Loan, LoanDecision, LoanDetails, LoanRequest } from '../contract/loans';
import type { Page, PageRequest } from '../contract/paging';
import type { Consent } from '../domain/loans';
import { path, type Client } from './client';
import { countPending, getPage } from './lists';

export interface LoansApi {
  page(request: PageRequest, signal: AbortSignal): Promise<Page<LoanDetails>>;
  pageOf(membershipCode: string, request: PageRequest, signal: AbortSignal): Promise<Page<Loan>>;
  get(reference: string, signal: AbortSignal): Promise<LoanDetails>;
  outstandingOf(membershipCode: string, signal: AbortSignal): Promise<Loan[]>;
  guaranteesOf(membershipCode: string, signal: AbortSignal): Promise<Guarantee[]>;
  countPending(signal: AbortSignal): Promise<number>;
  request(request: LoanRequest, key: string): Promise<unknown>;
  decide(decision: LoanDecision, key: string): Promise<unknown>;
  answer(reference: string, guarantor: string, status: Consent, key: string): Promise<unknown>;
  replaceGuarantor(reference: string, guarantor: string, membershipCode: string, key: string): Promise<unknown>;
}

export const loansApi = (client: Client): LoansApi => ({
  page: (request, signal) => getPage(client, 'loans/pagination', request, signal),
  pageOf: (code, request, signal) => getPage(client, path`loans/pagination/member/${code}`, request, signal),
  get: (reference, signal) => client.data(path`loans/${reference}`, { signal }),
  outstandingOf: (code, signal) => client.data(path`loans/member/${code}/outstanding`, { signal }),
  guaranteesOf: async (code, signal) =>
    (await client.has('guarantor-consent')) ? client.data(path`loans/guarantees/member/${code}`, { signal }) : [],
  countPending: (signal) => countPending(client, 'loans/pagination', signal),
  request: (json, key) => client.call('loans/request', { method: 'post', json, key, asksIfRepeat: true }),
  decide: (json, key) => client.call('loans/status', { method: 'post', json, key }),
  answer: (reference, guarantor, status, key) =>
    client.call(path`loans/${reference}/guarantors/${guarantor}`, { method: 'post', json: { status }, key }),
  replaceGuarantor: (reference, guarantor, membershipCode, key) =>
    client.call(path`loans/${reference}/guarantors/${guarantor}`, { method: 'put', json: { membershipCode }, key }),
});
