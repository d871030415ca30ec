import { authApi, type AuthApi } from './auth';
import { createClient, newKey, type Client, type Connection } from './client';
import { cooperativesApi, type CooperativesApi } from './cooperatives';
import type { SignedInApi } from './signedIn';
import { usersApi, type UsersApi } from './users';

/** A read takes a signal that aborts it. A write takes an idempotency key, and cannot be aborted. */
export interface Api extends SignedInApi {
  auth: AuthApi;
  cooperatives: CooperativesApi;
  users: UsersApi;
  onUnauthorized: Client['onUnauthorized'];
  onUnreachable: Client['onUnreachable'];
  server: Pick<Client, 'ping'>;
  offers: Client['offers'];
  newKey(): string;
}

type Call = (...args: unknown[]) => Promise<unknown>;

/** A stand-in for one area of the API, which loads the area's script before making the call. */
function lazyArea<Name extends keyof SignedInApi>(client: Client, name: Name): SignedInApi[Name] {
  const get =
    (_: object, call: string) =>
    async (...args: unknown[]): Promise<unknown> => {
      const area: object = (await import('./signedIn')).SIGNED_IN_AREAS[name](client);
      return (Reflect.get(area, call) as Call)(...args);
    };
  return new Proxy({}, { get }) as SignedInApi[Name];
}

export function createApi(connection: Connection): Api {
  const client = createClient(connection, async (...call) => (await import('./signedIn')).sendWrite(...call));
  return {
    auth: authApi(client),
    cooperatives: cooperativesApi(client),
    users: usersApi(client),
    access: lazyArea(client, 'access'),
    arrears: lazyArea(client, 'arrears'),
    bank: lazyArea(client, 'bank'),
    batches: lazyArea(client, 'batches'),
    books: lazyArea(client, 'books'),
    contributions: lazyArea(client, 'contributions'),
    corrections: lazyArea(client, 'corrections'),
    desk: lazyArea(client, 'desk'),
    distributions: lazyArea(client, 'distributions'),
    goods: lazyArea(client, 'goods'),
    investments: lazyArea(client, 'investments'),
    loanChanges: lazyArea(client, 'loanChanges'),
    loans: lazyArea(client, 'loans'),
    mandates: lazyArea(client, 'mandates'),
    members: lazyArea(client, 'members'),
    notifications: lazyArea(client, 'notifications'),
    office: lazyArea(client, 'office'),
    payouts: lazyArea(client, 'payouts'),
    payroll: lazyArea(client, 'payroll'),
    proposals: lazyArea(client, 'proposals'),
    repayments: lazyArea(client, 'repayments'),
    reports: lazyArea(client, 'reports'),
    requests: lazyArea(client, 'requests'),
    schedules: lazyArea(client, 'schedules'),
    security: lazyArea(client, 'security'),
    sheets: lazyArea(client, 'sheets'),
    standing: lazyArea(client, 'standing'),
    statements: lazyArea(client, 'statements'),
    uploads: lazyArea(client, 'uploads'),
    wallets: lazyArea(client, 'wallets'),
    withdrawals: lazyArea(client, 'withdrawals'),
    writes: lazyArea(client, 'writes'),
    onUnauthorized: (listener) => client.onUnauthorized(listener),
    onUnreachable: (listener) => client.onUnreachable(listener),
    server: client,
    offers: (feature) => client.offers(feature),
    newKey,
  };
}
