import type { Mandate, MandateRequest } from '../contract/mandates';
import type { Page, PageRequest } from '../contract/paging';
import { path, type Client } from './client';
import { getPage } from './lists';

export interface MandatesApi {
  page(membershipCode: string, request: PageRequest, signal: AbortSignal): Promise<Page<Mandate>>;
  create(mandate: MandateRequest, key: string): Promise<unknown>;
  update(id: number, mandate: MandateRequest, key: string): Promise<unknown>;
  takeBack(id: number, key: string): Promise<unknown>;
  approve(id: number, key: string): Promise<unknown>;
  decline(id: number, mandate: MandateRequest, key: string): Promise<unknown>;
}

export const mandatesApi = (client: Client): MandatesApi => ({
  page: (code, request, signal) => getPage(client, path`mandates/pagination/${code}`, request, signal),
  create: (json, key) => client.call('mandates', { method: 'post', json, key }),
  update: (id, json, key) => client.call(`mandates/${id}`, { method: 'put', json, key }),
  takeBack: (id, key) => client.call(`mandates/${id}/cancel`, { method: 'post', key }),
  approve: (id, key) => client.call(`mandates/${id}/approve`, { method: 'post', key }),
  decline: (id, mandate, key) =>
    client.call(`mandates/${id}`, { method: 'put', json: { ...mandate, id, status: 'DECLINED' }, key }),
});
