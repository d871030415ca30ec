import type { Page, PageRequest } from '../contract/paging';
import type { Awaiting, Proposal, ProposalDecision } from '../contract/proposals';
import type { Client } from './client';
import { download } from './download';
import { getPage } from './lists';

export interface ProposalsApi {
  awaiting(request: PageRequest, signal: AbortSignal): Promise<Page<Awaiting>>;
  page(request: PageRequest, signal: AbortSignal): Promise<Page<Proposal>>;
  saveSheet(id: number, reference: string, signal: AbortSignal): Promise<void>;
  decide(id: number, decision: ProposalDecision, key: string): Promise<unknown>;
  withdraw(id: number, key: string): Promise<unknown>;
}

export const proposalsApi = (client: Client): ProposalsApi => ({
  awaiting: (request, signal) => getPage(client, 'awaiting/pagination', request, signal),
  page: (request, signal) => getPage(client, 'proposals/pagination', request, signal),
  saveSheet: (id, reference, signal) => download(client, `proposals/${id}/sheet`, `${reference}.xlsx`, { signal }),
  decide: (id, json, key) => client.call(`proposals/${id}/status`, { method: 'post', json, key }),
  withdraw: (id, key) => client.call(`proposals/${id}/withdraw`, { method: 'post', key }),
});
