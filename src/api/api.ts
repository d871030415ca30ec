import { authApi, type AuthApi } from './auth';
import { createClient, type Client, type Connection } from './client';
import { contributionsApi, type ContributionsApi } from './contributions';
import { cooperativesApi, type CooperativesApi } from './cooperatives';
import { mandatesApi, type MandatesApi } from './mandates';
import { membersApi, type MembersApi } from './members';
import { uploadsApi, type UploadsApi } from './uploads';
import { usersApi, type UsersApi } from './users';

/** A read takes a signal that aborts it. A write takes an idempotency key, and cannot be aborted. */
export interface Api {
  auth: AuthApi;
  contributions: ContributionsApi;
  cooperatives: CooperativesApi;
  mandates: MandatesApi;
  members: MembersApi;
  uploads: UploadsApi;
  users: UsersApi;
  onUnauthorized: Client['onUnauthorized'];
  newKey(): string;
}

export function createApi(connection: Connection): Api {
  const client = createClient(connection);
  return {
    auth: authApi(client),
    contributions: contributionsApi(client),
    cooperatives: cooperativesApi(client),
    mandates: mandatesApi(client),
    members: membersApi(client),
    uploads: uploadsApi(client),
    users: usersApi(client),
    onUnauthorized: (listener) => client.onUnauthorized(listener),
    // `randomUUID` is missing from pages served over plain HTTP, as on an office network.
    newKey: () => crypto.getRandomValues(new Uint32Array(4)).join('-'),
  };
}
