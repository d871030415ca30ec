import type { Batch, BatchDecision, BatchRecord } from '../contract/batches';
import type { Page, PageRequest } from '../contract/paging';
import type { Client } from './client';
import { getPage } from './lists';

export interface BatchesApi {
  page(request: PageRequest, signal: AbortSignal): Promise<Page<Batch>>;
  recordsOf(id: number, request: PageRequest, signal: AbortSignal): Promise<Page<BatchRecord>>;
  countPending(signal: AbortSignal): Promise<number>;
  decide(id: number, decision: BatchDecision, key: string): Promise<unknown>;
}

const NONE: Page<Batch> = { data: [], current_page: 1, last_page: 1, per_page: 0, total: 0 };

export function batchesApi(client: Client): BatchesApi {
  const page: BatchesApi['page'] = async (request, signal) =>
    (await client.has('batches')) ? getPage(client, 'batches/pagination', request, signal) : NONE;
  return {
    page,
    recordsOf: (id, request, signal) => getPage(client, `batches/${id}/records/pagination`, request, signal),
    countPending: async (signal) => (await page({ page: 1, per_page: 1, status: 'PENDING' }, signal)).total,
    decide: (id, json, key) => client.call(`batches/${id}/status`, { method: 'post', json, key }),
  };
}
