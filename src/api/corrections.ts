import type { Correction, CorrectionDecision, ManualEntry, ReversalRequest } from '../contract/corrections';
import type { Page, PageRequest } from '../contract/paging';
import type { Client } from './client';
import { getPage } from './lists';

export interface CorrectionsApi {
  page(request: PageRequest, signal: AbortSignal): Promise<Page<Correction>>;
  countPending(signal: AbortSignal): Promise<number>;
  reverse(request: ReversalRequest, key: string): Promise<Correction>;
  enter(entry: ManualEntry, key: string): Promise<Correction>;
  decide(id: number, decision: CorrectionDecision, key: string): Promise<unknown>;
  withdraw(id: number, key: string): Promise<unknown>;
}

export function correctionsApi(client: Client): CorrectionsApi {
  const page: CorrectionsApi['page'] = (request, signal) => getPage(client, 'corrections/pagination', request, signal);
  return {
    page,
    countPending: async (signal) =>
      (await client.has('books')) ? (await page({ page: 1, per_page: 1, status: 'PENDING' }, signal)).total : 0,
    reverse: (json, key) => client.data('corrections/reversals', { method: 'post', json, key }),
    enter: (json, key) => client.data('corrections/entries', { method: 'post', json, key, asksIfRepeat: true }),
    decide: (id, json, key) => client.call(`corrections/${id}/status`, { method: 'post', json, key }),
    withdraw: (id, key) => client.call(`corrections/${id}/withdraw`, { method: 'post', key }),
  };
}
