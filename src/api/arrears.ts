import type { Arrear, DueInstallment, Recovery } from '../contract/arrears';
import type { Page, PageRequest } from '../contract/paging';
import { path, type Client } from './client';
import { download } from './download';
import { getPage } from './lists';

export interface ArrearsApi {
  page(request: PageRequest, signal: AbortSignal): Promise<Page<Arrear>>;
  installmentsOf(loan: string, signal: AbortSignal): Promise<DueInstallment[]>;
  warn(loan: string, key: string): Promise<unknown>;
  downloadLetter(loan: string, signal: AbortSignal): Promise<void>;
  previewRecovery(loan: string, signal: AbortSignal): Promise<Recovery>;
  recover(loan: string, fingerprint: string, key: string): Promise<unknown>;
}

export const arrearsApi = (client: Client): ArrearsApi => ({
  page: (request, signal) => getPage(client, 'arrears/pagination', request, signal),
  installmentsOf: async (loan, signal) =>
    (await client.has('arrears')) ? client.data(path`loans/${loan}/installments`, { signal }) : [],
  warn: (loan, key) => client.call(path`loans/${loan}/warning`, { method: 'post', key }),
  downloadLetter: (loan, signal) =>
    download(client, path`loans/${loan}/warning-letter`, `warning-letter-${loan}.pdf`, { signal }),
  previewRecovery: (loan, signal) => client.data(path`loans/${loan}/recovery`, { signal }),
  recover: (loan, fingerprint, key) =>
    client.call(path`loans/${loan}/recovery`, { method: 'post', json: { fingerprint }, key }),
});
