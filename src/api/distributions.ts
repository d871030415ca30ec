import type { Distribution, DistributionPreview, DistributionTerms, OwnShare, Share } from '../contract/distributions';
import type { Page, PageRequest } from '../contract/paging';
import { path, type Client } from './client';
import { getPage } from './lists';

export interface DistributionsApi {
  preview(terms: Partial<DistributionTerms>, signal: AbortSignal): Promise<DistributionPreview>;
  previewShares(request: PageRequest & DistributionTerms, signal: AbortSignal): Promise<Page<Share>>;
  post(terms: DistributionTerms & { fingerprint: string }, key: string): Promise<unknown>;
  page(request: PageRequest, signal: AbortSignal): Promise<Page<Distribution>>;
  sharesIn(id: number, request: PageRequest, signal: AbortSignal): Promise<Page<Share>>;
  sharesOf(membershipCode: string, signal: AbortSignal): Promise<OwnShare[]>;
}

export const distributionsApi = (client: Client): DistributionsApi => ({
  preview: (query, signal) => client.data('distributions/preview', { query, signal }),
  previewShares: (request, signal) => getPage(client, 'distributions/preview/shares/pagination', request, signal),
  post: (json, key) => client.call('distributions', { method: 'post', json, key }),
  page: (request, signal) => getPage(client, 'distributions/pagination', request, signal),
  sharesIn: (id, request, signal) => getPage(client, `distributions/${id}/shares/pagination`, request, signal),
  sharesOf: (code, signal) => client.data(path`members/${code}/shares`, { signal }),
});
