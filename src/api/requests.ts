import type { SentTogether } from '../contract/requests';
import { path, type Client } from './client';

export interface RequestsApi {
  /** The other pending records of the same payment. */
  sentWith(reference: string, signal: AbortSignal): Promise<SentTogether[]>;
  takeBack(reference: string, alongWith: string[], key: string): Promise<unknown>;
}

export const requestsApi = (client: Client): RequestsApi => ({
  sentWith: async (reference, signal) =>
    (await client.has('sent-together')) ? client.data(path`requests/${reference}/sent-with`, { signal }) : [],
  takeBack: (reference, alongWith, key) =>
    alongWith.length > 0
      ? client.call(path`requests/${reference}/cancel-together`, { method: 'post', json: { alongWith }, key })
      : client.call(path`requests/${reference}/cancel`, { method: 'post', key }),
});
