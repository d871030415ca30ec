import type { PayrollMonth } from '../contract/payroll';
import type { Month } from '../domain/days';
import type { Naira } from '../domain/money';
import type { Client } from './client';
import { download } from './download';

export interface PayrollApi {
  month(month: Month, signal: AbortSignal): Promise<PayrollMonth>;
  downloadList(month: Month, list: 'short' | 'unpaid', signal: AbortSignal): Promise<void>;
  send(month: Month, expectedTotal: Naira, key: string): Promise<unknown>;
  withdraw(month: Month, key: string): Promise<unknown>;
  remind(month: Month, key: string): Promise<unknown>;
}

export const payrollApi = (client: Client): PayrollApi => ({
  month: (month, signal) => client.data(`payroll/${month}`, { signal }),
  downloadList: (month, list, signal) =>
    download(client, `payroll/${month}/${list}`, `${list}-${month}.xlsx`, { signal }),
  send: (month, expectedTotal, key) =>
    client.call(`payroll/${month}/send`, { method: 'post', json: { expectedTotal }, key }),
  withdraw: (month, key) => client.call(`payroll/${month}/withdraw`, { method: 'post', key }),
  remind: (month, key) => client.call(`payroll/${month}/remind`, { method: 'post', key }),
});
