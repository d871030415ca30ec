import { path, type Client } from './client';

export interface RequestsApi {
  takeBack(reference: string, key: string): Promise<unknown>;
}

export const requestsApi = (client: Client): RequestsApi => ({
  takeBack: (reference, key) => client.call(path`requests/${reference}/cancel`, { method: 'post', key }),
});
