import type { Page, PageRequest } from '../contract/paging';
import type { Payout, PayoutPaid, Run, RunDetails, TransferLayout } from '../contract/payouts';
import type { BankAccount } from '../domain/banks';
import { path, type Client } from './client';
import { download } from './download';
import { getPage } from './lists';

type Named = Pick<Run, 'id' | 'reference'>;

export interface PayoutsApi {
  page(request: PageRequest, signal: AbortSignal): Promise<Page<Payout>>;
  pay(reference: string, paid: PayoutPaid, key: string): Promise<unknown>;
  fail(reference: string, reason: string, key: string): Promise<unknown>;
  correct(reference: string, accountInfo: BankAccount, key: string): Promise<unknown>;
  runs(request: PageRequest, signal: AbortSignal): Promise<Page<Run>>;
  run(id: number, signal: AbortSignal): Promise<RunDetails>;
  createRun(references: string[], key: string): Promise<unknown>;
  release(id: number, fingerprint: string, key: string): Promise<unknown>;
  cancelRun(id: number, key: string): Promise<unknown>;
  saveTransfers(run: Named, signal: AbortSignal): Promise<void>;
  saveSchedule(run: Named, signal: AbortSignal): Promise<void>;
  layout(signal: AbortSignal): Promise<TransferLayout>;
  setLayout(layout: TransferLayout, key: string): Promise<unknown>;
}

export function payoutsApi(client: Client): PayoutsApi {
  const layout: PayoutsApi['layout'] = (signal) => client.data('payouts/layout', { signal });
  return {
    page: (request, signal) => getPage(client, 'payouts/pagination', request, signal),
    pay: (reference, json, key) => client.call(path`payouts/${reference}/paid`, { method: 'post', json, key }),
    fail: (reference, reason, key) =>
      client.call(path`payouts/${reference}/failed`, { method: 'post', json: { reason }, key }),
    correct: (reference, accountInfo, key) =>
      client.call(path`payouts/${reference}/account`, { method: 'put', json: { accountInfo }, key }),
    runs: (request, signal) => getPage(client, 'payout-runs/pagination', request, signal),
    run: (id, signal) => client.data(`payout-runs/${id}`, { signal }),
    createRun: (references, key) => client.call('payout-runs', { method: 'post', json: { references }, key }),
    release: (id, fingerprint, key) =>
      client.call(`payout-runs/${id}/release`, { method: 'post', json: { fingerprint }, key }),
    cancelRun: (id, key) => client.call(`payout-runs/${id}/cancel`, { method: 'post', key }),
    saveTransfers: async ({ id, reference }, signal) =>
      download(client, `payout-runs/${id}/file`, `${reference}.${(await layout(signal)).format}`, { signal }),
    saveSchedule: ({ id, reference }, signal) =>
      download(client, `payout-runs/${id}/schedule`, `${reference}-schedule.pdf`, { signal }),
    layout,
    setLayout: (json, key) => client.call('payouts/layout', { method: 'put', json, key }),
  };
}
