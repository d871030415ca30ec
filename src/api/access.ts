import type { PasswordChange, PasswordLink } from '../contract/access';
import type { Page, PageRequest } from '../contract/paging';
import type { PermissionReply, User } from '../contract/users';
import { Deferred, ServerError } from '../domain/failure';
import type { Client } from './client';
import { download } from './download';
import { getPage } from './lists';

export interface Grants {
  roleIds: string[];
  permIds: string[];
}

export interface AccessApi {
  permissions(signal: AbortSignal): Promise<PermissionReply[]>;
  /** If the server refuses any part, the rest is undone. Repeating it is harmless, so it needs no idempotency key. */
  change(userId: number, granted: Grants, removed: Grants): Promise<void>;
  setActive(userId: number, active: boolean, key: string): Promise<unknown>;
  verifyMany(userIds: number[], key: string): Promise<unknown>;
  turnDown(userId: number, reason: string, key: string): Promise<unknown>;
  turnedDown(request: PageRequest, signal: AbortSignal): Promise<Page<User>>;
  mailLink(userId: number): Promise<unknown>;
  makeLink(userId: number): Promise<PasswordLink>;
  downloadLinks(): Promise<void>;
  /** Resolves to the token that replaces the present one. */
  changePassword(change: PasswordChange): Promise<string>;
}

/** One of the up to four API calls that make a change of access. */
interface Step {
  field: keyof Grants;
  ids: string[];
  removes: boolean;
}

const PATHS = { roleIds: 'users/roles', permIds: 'users/permissions' };
const GRANT_WAITS = 'What you gave waits for a second officer.';
const PARTLY_SAVED = 'Only part of the change was saved. Open Manage Access again to see which.';

/** Roles are removed last: a user must always have one, and officers may be removing their own right to do this. */
function stepsOf(granted: Grants, removed: Grants): Step[] {
  const steps: Step[] = [
    { field: 'roleIds', ids: granted.roleIds, removes: false },
    { field: 'permIds', ids: granted.permIds, removes: false },
    { field: 'permIds', ids: removed.permIds, removes: true },
    { field: 'roleIds', ids: removed.roleIds, removes: true },
  ];
  return steps.filter(({ ids }) => ids.length > 0);
}

export function accessApi(client: Client): AccessApi {
  const post = (url: string, json?: object, key?: string) => client.call(url, { method: 'post', json, key });
  const send = (userId: number, { field, ids }: Step, removes: boolean) =>
    post(`${PATHS[field]}${removes ? '/remove' : ''}`, { userIds: [userId], [field]: ids });
  return {
    permissions: (signal) => client.data('permissions', { signal }),
    async change(userId, granted, removed) {
      const done: Step[] = [];
      const waiting: Step[] = [];
      try {
        for (const step of stepsOf(granted, removed)) {
          await send(userId, step, step.removes).then(
            () => done.unshift(step),
            (error: unknown) => (error instanceof Deferred ? waiting.push(step) : Promise.reject(error)),
          );
        }
      } catch (error) {
        // Undo the finished steps. If that fails too, tell the officer that part of the change was saved.
        for (const step of done) {
          await send(userId, step, !step.removes).catch(() => Promise.reject(new ServerError(409, PARTLY_SAVED)));
        }
        // A user cannot lose their only role before the new one is approved.
        if (waiting.length === 0) throw error;
        throw new Deferred(`${GRANT_WAITS} Nothing has been removed.`);
      }
      if (waiting.length > 0) throw new Deferred(done.length > 0 ? `${GRANT_WAITS} The rest is saved.` : GRANT_WAITS);
    },
    setActive: (userId, active, key) => post(`users/${userId}/${active ? 'activate' : 'deactivate'}`, undefined, key),
    verifyMany: (userIds, key) => post('auth/verify/bulk', { userIds }, key),
    turnDown: (userId, reason, key) => post(`users/${userId}/turn-down`, { reason }, key),
    turnedDown: (request, signal) => getPage(client, 'users/turned-down/pagination', request, signal),
    mailLink: (userId) => post(`users/${userId}/password-link/mail`),
    makeLink: (userId) => client.data(`users/${userId}/password-link`, { method: 'post' }),
    downloadLinks: () => download(client, 'users/password-links', 'password-links.xlsx', { method: 'post' }),
    changePassword: async (json) =>
      (await client.data<{ token: string }>('auth/password/change', { method: 'post', json })).token,
  };
}
