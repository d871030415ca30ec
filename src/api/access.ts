import type { PasswordChange, PasswordLink } from '../contract/access';
import type { PermissionReply } from '../contract/users';
import type { Client } from './client';
import { download } from './download';

export interface Grants {
  roleIds: string[];
  permIds: string[];
}

export interface AccessApi {
  permissions(signal: AbortSignal): Promise<PermissionReply[]>;
  /** Granting or removing twice is the same as once, so these take no key. An empty list makes no call. */
  grant(userId: number, grants: Grants): Promise<void>;
  revoke(userId: number, grants: Grants): Promise<void>;
  setActive(userId: number, active: boolean, key: string): Promise<unknown>;
  verifyMany(userIds: number[], key: string): Promise<unknown>;
  mailLink(userId: number): Promise<unknown>;
  makeLink(userId: number): Promise<PasswordLink>;
  downloadLinks(): Promise<void>;
  /** Resolves to the token that replaces the present one. */
  changePassword(change: PasswordChange): Promise<string>;
}

export function accessApi(client: Client): AccessApi {
  const post = (url: string, json?: object, key?: string) => client.call(url, { method: 'post', json, key });
  async function change(suffix: string, userId: number, { roleIds, permIds }: Grants): Promise<void> {
    if (roleIds.length > 0) await post(`users/roles${suffix}`, { userIds: [userId], roleIds });
    if (permIds.length > 0) await post(`users/permissions${suffix}`, { userIds: [userId], permIds });
  }
  return {
    permissions: (signal) => client.data('permissions', { signal }),
    grant: (userId, grants) => change('', userId, grants),
    revoke: (userId, grants) => change('/remove', userId, grants),
    setActive: (userId, active, key) => post(`users/${userId}/${active ? 'activate' : 'deactivate'}`, undefined, key),
    verifyMany: (userIds, key) => post('auth/verify/bulk', { userIds }, key),
    mailLink: (userId) => post(`users/${userId}/password-link/mail`),
    makeLink: (userId) => client.data(`users/${userId}/password-link`, { method: 'post' }),
    downloadLinks: () => download(client, 'users/password-links', 'password-links.xlsx', { method: 'post' }),
    changePassword: async (json) =>
      (await client.data<{ token: string }>('auth/password/change', { method: 'post', json })).token,
  };
}
