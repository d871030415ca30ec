import type { DayRange } from '../contract/reports';
import type { Statement } from '../contract/statements';
import { path, type Client } from './client';
import { download } from './download';

export interface StatementsApi {
  get(membershipCode: string, range: DayRange, signal: AbortSignal): Promise<Statement>;
  download(membershipCode: string, query: DayRange & { format: 'pdf' | 'xlsx' }, signal: AbortSignal): Promise<void>;
  downloadReceipt(reference: string, signal: AbortSignal): Promise<void>;
}

export const statementsApi = (client: Client): StatementsApi => ({
  get: (code, query, signal) => client.data(path`members/${code}/statement`, { query, signal }),
  download(code, query, signal) {
    const name = `statement-${code}-${query.startDate}-to-${query.endDate}.${query.format}`;
    return download(client, path`members/${code}/statement`, name, { query, signal });
  },
  downloadReceipt: (reference, signal) =>
    download(client, path`receipts/${reference}`, `receipt-${reference}.pdf`, { signal }),
});
