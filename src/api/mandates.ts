import type { Mandate, MandateApproval, MandateRequest } from '../contract/mandates';
import type { Page, PageRequest } from '../contract/paging';
import { path, type Client } from './client';
import { commented } from './comments';
import { getPage } from './lists';

export interface MandatesApi {
  page(membershipCode: string, request: PageRequest, signal: AbortSignal): Promise<Page<Mandate>>;
  create(mandate: MandateRequest, key: string): Promise<unknown>;
  update(id: number, mandate: MandateRequest, key: string): Promise<unknown>;
  takeBack(id: number, key: string): Promise<unknown>;
  approve(id: number, approval: MandateApproval, key: string): Promise<unknown>;
  decline(id: number, mandate: MandateRequest, comment: string, key: string): Promise<unknown>;
}

export const mandatesApi = (client: Client): MandatesApi => ({
  page: (code, request, signal) => getPage(client, path`mandates/pagination/${code}`, request, signal),
  create: (json, key) => client.call('mandates', { method: 'post', json, key }),
  update: (id, json, key) => client.call(`mandates/${id}`, { method: 'put', json, key }),
  takeBack: (id, key) => client.call(`mandates/${id}/cancel`, { method: 'post', key }),
  async approve(id, { comment, expected }, key) {
    const [said] = await commented(client, [{ comment }]);
    const body = { ...said, ...(expected && (await client.has('confirmed-totals')) && { expected }) };
    // The base API's approval has no body.
    const json = Object.keys(body).length > 0 ? body : undefined;
    return client.call(`mandates/${id}/approve`, { method: 'post', json, key });
  },
  async decline(id, mandate, comment, key) {
    const [said] = await commented(client, [{ comment }]);
    return client.call(`mandates/${id}`, { method: 'put', json: { ...mandate, ...said, id, status: 'DECLINED' }, key });
  },
});
