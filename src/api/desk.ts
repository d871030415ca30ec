import type { DeskReply, DeskSummary, PaymentDecision } from '../contract/desk';
import type { Client } from './client';

export interface DeskApi {
  get(signal: AbortSignal): Promise<DeskReply>;
  /** Resolves to null where the server has no desk. */
  summary(signal: AbortSignal): Promise<DeskSummary | null>;
  decidePayment(decision: PaymentDecision, key: string): Promise<unknown>;
}

export const deskApi = (client: Client): DeskApi => ({
  get: (signal) => client.data('desk', { signal }),
  summary: async (signal) => ((await client.has('desk')) ? client.data('desk/summary', { signal }) : null),
  decidePayment: (json, key) => client.call('payments/status', { method: 'post', json, key }),
});
