import type { Page, PageRequest } from '../../contract/paging';
import type { User } from '../../contract/users';
import { holdsRole } from '../../domain/permissions';
import { signedIn, type Env } from '../env';

/** Only a superadmin sees a superadmin, whatever the server sends. */
export async function loadAdministrators(env: Env, request: PageRequest, signal: AbortSignal): Promise<Page<User>> {
  const page = await env.api.users.page(request, signal);
  const seesAll = holdsRole(signedIn(env).user, 'superadmin');
  return { ...page, data: page.data.filter((user) => seesAll || !holdsRole(user, 'superadmin')) };
}
