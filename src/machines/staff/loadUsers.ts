import type { Page, PageRequest } from '../../contract/paging';
import type { User } from '../../contract/users';
import { ServerError } from '../../domain/failure';
import { holdsRole } from '../../domain/permissions';
import { signedIn, type Env } from '../env';

/** Only a superadmin sees a superadmin, whatever the server sends. */
export async function loadAdministrators(env: Env, request: PageRequest, signal: AbortSignal): Promise<Page<User>> {
  const page = await env.api.users.page(request, signal);
  const seesAll = holdsRole(signedIn(env).user, 'superadmin');
  return { ...page, data: page.data.filter((user) => seesAll || !holdsRole(user, 'superadmin')) };
}

/** A reply that holds no user counts as a failure. */
export async function loadUser({ api }: Env, id: number, signal: AbortSignal): Promise<User> {
  const user = await api.users.get(id, signal);
  if (!user) throw new ServerError(404, 'User not found.');
  return user;
}
