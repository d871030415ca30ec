import type { User } from '../../contract/users';
import { ServerError } from '../../domain/failure';
import type { Env } from '../env';

/** A reply that holds no user counts as a failure. */
export async function loadUser({ api }: Env, id: number, signal: AbortSignal): Promise<User> {
  const user = await api.users.get(id, signal);
  if (!user) throw new ServerError(404, 'User not found.');
  return user;
}
