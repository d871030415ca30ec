import type { Credentials, PasswordReset, SignedIn } from '../contract/auth';
import type { Client } from './client';
import { isRecord, wholeUser } from './replies';

export interface AuthApi {
  login(credentials: Credentials): Promise<SignedIn>;
  requestResetLink(identifier: string): Promise<unknown>;
  /** Resolves to the server's message, where it sent one. */
  resetPassword(reset: PasswordReset): Promise<string | undefined>;
}

export const authApi = (client: Client): AuthApi => ({
  async login(json) {
    const { token, user } = await client.withFeatures(client.data<SignedIn>('auth/login', { method: 'post', json }));
    return { token, user: wholeUser(user) };
  },
  requestResetLink: (identifier) =>
    client.call('auth/password/request/email', { method: 'post', json: { identifier } }),
  async resetPassword(json) {
    const body = await client.call('auth/password/reset', { method: 'post', json });
    return isRecord(body) && typeof body.message === 'string' ? body.message : undefined;
  },
});
