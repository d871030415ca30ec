import type { Page, PageRequest } from '../contract/paging';
import type { Client } from './client';
import { pageIn } from './replies';

/** Fetches a page of a list. For a server without exact filters, the status is sent as `search`. */
export async function getPage<Row>(
  client: Client,
  path: string,
  request: PageRequest,
  signal: AbortSignal,
): Promise<Page<Row>> {
  const { status, role, ...plain } = request;
  const isExact = Boolean(status || role) && (await client.has('list-filters'));
  const query = isExact ? request : { ...plain, search: status || plain.search };
  return pageIn(await client.call(path, { query, signal }));
}

export const countPending = async (client: Client, path: string, signal: AbortSignal): Promise<number> =>
  pageIn(await client.call(path, { query: { search: 'PENDING', per_page: 1 }, signal })).total;
