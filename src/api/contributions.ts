import type {
  Contribution,
  ContributionDecision,
  ContributionItem,
  Excusal,
  ExcusedMonth,
  OutstandingContribution,
} from '../contract/contributions';
import type { Page, PageRequest } from '../contract/paging';
import type { Month } from '../domain/days';
import { path, type Client } from './client';
import { commented } from './comments';
import { confirmed } from './confirmed';
import { countPending, getPage } from './lists';

export interface ContributionsApi {
  page(request: PageRequest, signal: AbortSignal): Promise<Page<Contribution>>;
  pageOf(membershipCode: string, request: PageRequest, signal: AbortSignal): Promise<Page<Contribution>>;
  outstandingOf(
    membershipCode: string,
    request: PageRequest,
    signal: AbortSignal,
  ): Promise<Page<OutstandingContribution>>;
  countPending(signal: AbortSignal): Promise<number>;
  countPendingOf(membershipCode: string, signal: AbortSignal): Promise<number>;
  countOutstandingOf(membershipCode: string, signal: AbortSignal): Promise<number>;
  paidMonthsOf(membershipCode: string, signal: AbortSignal): Promise<Month[]>;
  excusedOf(membershipCode: string, signal: AbortSignal): Promise<ExcusedMonth[]>;
  excuse(excusal: Excusal, key: string): Promise<unknown>;
  submit(items: ContributionItem[], key: string): Promise<unknown>;
  decide(decisions: ContributionDecision[], key: string): Promise<unknown>;
}

const ofMember = (list: string, code: string): string => list + path`/member/${code}`;

export const contributionsApi = (client: Client): ContributionsApi => ({
  page: (request, signal) => getPage(client, 'contributions/pagination', request, signal),
  pageOf: (code, request, signal) => getPage(client, ofMember('contributions/pagination', code), request, signal),
  outstandingOf: (code, request, signal) =>
    getPage(client, ofMember('outstandcontributions/pagination', code), request, signal),
  countPending: (signal) => countPending(client, 'contributions/pagination', signal),
  countPendingOf: (code, signal) => countPending(client, ofMember('contributions/pagination', code), signal),
  countOutstandingOf: (code, signal) =>
    countPending(client, ofMember('outstandcontributions/pagination', code), signal),
  paidMonthsOf: async (code, signal) =>
    (await client.has('paid-months')) ? client.data(ofMember('contributions/months', code), { signal }) : [],
  excusedOf: (code, signal) => client.data(ofMember('outstandcontributions/excused', code), { signal }),
  excuse: (json, key) => client.call('outstandcontributions/excuse', { method: 'post', json, key }),
  async submit(items, key) {
    // A month's own contribution cannot be sent twice, and may well carry the same installment as the month before.
    const asksIfRepeat = items.some(({ extraOnly }) => extraOnly);
    return client.call('contributions', { method: 'post', json: await confirmed(client, items), key, asksIfRepeat });
  },
  decide: async (decisions, key) =>
    client.call('contributions/status', { method: 'post', json: await commented(client, decisions), key }),
});
