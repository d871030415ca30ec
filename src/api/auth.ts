import ky from 'ky';
import type { Credentials, PasswordReset, SignedIn } from '../contract/auth';
import type { Client } from './client';
import { isRecord, wholeUser } from './replies';

export interface AuthApi {
  login(credentials: Credentials): Promise<SignedIn>;
  /** Ends the token on the server, if it can. It never rejects, and no one need wait for it. */
  logout(token: string): Promise<void>;
  confirmEmail(verificationCode: string): Promise<unknown>;
  requestResetLink(identifier: string): Promise<unknown>;
  /** Resolves to the server's message, where it sent one. */
  resetPassword(reset: PasswordReset): Promise<string | undefined>;
}

/** For about ten minutes. The token is stored nowhere by then, so closing the tab ends the attempts. */
const UNTIL_THE_NETWORK_IS_BACK = { limit: 25, methods: ['post'], backoffLimit: 30_000, retryOnTimeout: true };

export const authApi = (client: Client): AuthApi => ({
  async login(json) {
    const { token, user } = await client.withFeatures(client.data<SignedIn>('auth/login', { method: 'post', json }));
    return { token, user: wholeUser(user) };
  },
  async logout(token) {
    if (!(await client.has('account-security'))) return;
    const headers = { authorization: `Bearer ${token}` };
    await ky
      .post('auth/logout', { prefixUrl: client.baseUrl, headers, keepalive: true, retry: UNTIL_THE_NETWORK_IS_BACK })
      .text()
      .catch(() => undefined);
  },
  confirmEmail: (verificationCode) => client.call('auth/email/confirm', { method: 'post', json: { verificationCode } }),
  requestResetLink: (identifier) =>
    client.call('auth/password/request/email', { method: 'post', json: { identifier } }),
  async resetPassword(json) {
    const body = await client.call('auth/password/reset', { method: 'post', json });
    return isRecord(body) && typeof body.message === 'string' ? body.message : undefined;
  },
});
