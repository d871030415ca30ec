import type { Credentials, PasswordReset, SignedIn } from '../contract/auth';
import { DEADLINES, within, type Client } from './client';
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

/** They last about ten minutes. The token is stored nowhere by then, so closing the tab ends them. */
const LOGOUT_ATTEMPTS = 26;
const pauseAfter = (attempt: number): number => Math.min(300 * 2 ** attempt, 30_000);

export const authApi = (client: Client): AuthApi => ({
  async login(json) {
    const { token, user } = await client.withFeatures(client.data<SignedIn>('auth/login', { method: 'post', json }));
    return { token, user: wholeUser(user) };
  },
  async logout(token) {
    // A page that opened with no network does not know the features, and tries all the same.
    if ((await client.features())?.includes('account-security') === false) return;
    const headers = { authorization: `Bearer ${token}` };
    async function isHeard(signal: AbortSignal): Promise<boolean> {
      const reply = await fetch(`${client.baseUrl}/auth/logout`, { method: 'post', headers, keepalive: true, signal });
      // A reply that is left unread holds its connection.
      await reply.text();
      return reply.status < 500 && reply.status !== 429;
    }
    for (let attempt = 0; attempt < LOGOUT_ATTEMPTS; attempt += 1) {
      if (await within(DEADLINES.read, undefined, isHeard).catch(() => false)) return;
      await new Promise((resolve) => setTimeout(resolve, pauseAfter(attempt)));
    }
  },
  confirmEmail: (verificationCode) => client.call('auth/email/confirm', { method: 'post', json: { verificationCode } }),
  requestResetLink: (identifier) =>
    client.call('auth/password/request/email', { method: 'post', json: { identifier } }),
  async resetPassword(json) {
    const body = await client.call('auth/password/reset', { method: 'post', json });
    return isRecord(body) && typeof body.message === 'string' ? body.message : undefined;
  },
});
