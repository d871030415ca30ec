import type { Member } from '../contract/members';
import type { Page, PageRequest } from '../contract/paging';
import { path, type Client } from './client';
import { getPage } from './lists';
import { wholeMember } from './replies';

export interface MembersApi {
  get(membershipCode: string, signal: AbortSignal): Promise<Member>;
  page(request: PageRequest, signal: AbortSignal): Promise<Page<Member>>;
  countWithPendingMandate(signal: AbortSignal): Promise<number>;
}

export function membersApi(client: Client): MembersApi {
  const api: MembersApi = {
    get: async (code, signal) => wholeMember(await client.data(path`members/${code}`, { signal })),
    async page(request, signal) {
      const page = await getPage<Member>(client, 'members/pagination', request, signal);
      return { ...page, data: page.data.map(wholeMember) };
    },
    async countWithPendingMandate(signal) {
      if (!(await client.has('list-filters'))) return 0;
      return (await api.page({ page: 1, per_page: 1, status: 'MANDATE_PENDING' }, signal)).total;
    },
  };
  return api;
}
