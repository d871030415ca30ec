import type { Member } from '../contract/members';
import type { Overview } from '../contract/overview';
import type { Page, PageRequest } from '../contract/paging';
import { path, type Client } from './client';
import { download } from './download';
import { getPage } from './lists';
import { wholeMember } from './replies';

export interface MembersApi {
  get(membershipCode: string, signal: AbortSignal): Promise<Member>;
  overview(membershipCode: string, signal: AbortSignal): Promise<Overview>;
  page(request: PageRequest, signal: AbortSignal): Promise<Page<Member>>;
  /** Counts the members whose mandate, closure or reopening awaits a decision. */
  countWaiting(status: 'MANDATE_PENDING' | 'REQUESTED', signal: AbortSignal): Promise<number>;
  /** A field that is left out stays as it is. */
  update(member: Pick<Member, 'id'> & Partial<Member>, key: string): Promise<unknown>;
  downloadRegister(signal: AbortSignal): Promise<void>;
}

export function membersApi(client: Client): MembersApi {
  const api: MembersApi = {
    get: async (code, signal) => wholeMember(await client.data(path`members/${code}`, { signal })),
    overview: (code, signal) => client.data(path`members/${code}/overview`, { signal }),
    async page(request, signal) {
      const page = await getPage<Member>(client, 'members/pagination', request, signal);
      return { ...page, data: page.data.map(wholeMember) };
    },
    update: (json, key) => client.call(`members/${json.id}`, { method: 'put', json, key }),
    downloadRegister: (signal) => download(client, 'register', 'register.xlsx', { signal }),
    async countWaiting(status, signal) {
      if (!(await client.has('list-filters'))) return 0;
      return (await api.page({ page: 1, per_page: 1, status }, signal)).total;
    },
  };
  return api;
}
