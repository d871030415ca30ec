import { authApi, type AuthApi } from './auth';
import { createClient, type Client, type Connection } from './client';
import { contributionsApi, type ContributionsApi } from './contributions';
import { cooperativesApi, type CooperativesApi } from './cooperatives';
import { loansApi, type LoansApi } from './loans';
import { mandatesApi, type MandatesApi } from './mandates';
import { membersApi, type MembersApi } from './members';
import { repaymentsApi, type RepaymentsApi } from './repayments';
import { requestsApi, type RequestsApi } from './requests';
import { schedulesApi, type SchedulesApi } from './schedules';
import { uploadsApi, type UploadsApi } from './uploads';
import { usersApi, type UsersApi } from './users';
import { walletsApi, type WalletsApi } from './wallets';
import { withdrawalsApi, type WithdrawalsApi } from './withdrawals';

/** A read takes a signal that aborts it. A write takes an idempotency key, and cannot be aborted. */
export interface Api {
  auth: AuthApi;
  contributions: ContributionsApi;
  cooperatives: CooperativesApi;
  loans: LoansApi;
  mandates: MandatesApi;
  members: MembersApi;
  repayments: RepaymentsApi;
  requests: RequestsApi;
  schedules: SchedulesApi;
  uploads: UploadsApi;
  users: UsersApi;
  wallets: WalletsApi;
  withdrawals: WithdrawalsApi;
  onUnauthorized: Client['onUnauthorized'];
  offers: Client['offers'];
  newKey(): string;
}

export function createApi(connection: Connection): Api {
  const client = createClient(connection);
  return {
    auth: authApi(client),
    contributions: contributionsApi(client),
    cooperatives: cooperativesApi(client),
    loans: loansApi(client),
    mandates: mandatesApi(client),
    members: membersApi(client),
    repayments: repaymentsApi(client),
    requests: requestsApi(client),
    schedules: schedulesApi(client),
    uploads: uploadsApi(client),
    users: usersApi(client),
    wallets: walletsApi(client),
    withdrawals: withdrawalsApi(client),
    onUnauthorized: (listener) => client.onUnauthorized(listener),
    offers: (feature) => client.offers(feature),
    // `randomUUID` is missing from pages served over plain HTTP, as on an office network.
    newKey: () => crypto.getRandomValues(new Uint32Array(4)).join('-'),
  };
}
