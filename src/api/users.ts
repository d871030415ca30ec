import type { Page, PageRequest } from '../contract/paging';
import type { NewUser, RoleReply, User } from '../contract/users';
import { holdsRole, isStaff } from '../domain/permissions';
import { path, type Client } from './client';
import { getPage } from './lists';
import { wholeUser } from './replies';

export interface UsersApi {
  /** Resolves to nothing where the reply holds no user. */
  get(id: number | string, signal: AbortSignal): Promise<User | undefined>;
  page(request: PageRequest, signal: AbortSignal): Promise<Page<User>>;
  unverified(signal: AbortSignal): Promise<User[]>;
  roles(signal: AbortSignal): Promise<RoleReply[]>;
  register(user: NewUser, key: string): Promise<unknown>;
  verifyEmail(code: string, key: string): Promise<unknown>;
  updateProfile(user: User, key: string): Promise<unknown>;
}

export const usersApi = (client: Client): UsersApi => ({
  async get(id, signal) {
    const user = await client.withFeatures(client.data<User | null | undefined>(path`users/${id}`, { signal }));
    return user ? wholeUser(user) : undefined;
  },
  async page(request, signal) {
    const page = await getPage<User>(client, 'users/pagination', request, signal);
    // A server without exact filters sends users of every role.
    const isWanted = (user: User): boolean =>
      !request.role || (request.role === 'staff' ? isStaff(user) : holdsRole(user, request.role));
    return { ...page, data: page.data.map(wholeUser).filter(isWanted) };
  },
  unverified: async (signal) => (await client.data<User[]>('users/verified/false', { signal })).map(wholeUser),
  roles: (signal) => client.data('roles', { signal }),
  register: (json, key) => client.call('auth/register', { method: 'post', json, key }),
  verifyEmail: (code, key) => client.call(path`auth/verify/email/${code}`, { key }),
  updateProfile: (json, key) => client.call(`users/${json.id}/profile`, { method: 'put', json, key }),
});
