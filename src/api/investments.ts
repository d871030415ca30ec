import type { Investment, InvestmentResult, NewInvestment } from '../contract/investments';
import type { Page, PageRequest } from '../contract/paging';
import { dataOf, type Client } from './client';
import { getPage } from './lists';

export interface InvestmentsApi {
  page(request: PageRequest, signal: AbortSignal): Promise<Page<Investment>>;
  add(investment: NewInvestment, key: string): Promise<Investment | undefined>;
  recordResult(id: number, result: InvestmentResult, key: string): Promise<unknown>;
}

export const investmentsApi = (client: Client): InvestmentsApi => ({
  page: (request, signal) => getPage(client, 'investments/pagination', request, signal),
  add: async (json, key) => dataOf(await client.call('investments', { method: 'post', json, key })),
  recordResult: (id, json, key) => client.call(`investments/${id}/result`, { method: 'post', json, key }),
});
