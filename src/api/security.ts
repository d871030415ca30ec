import type { FactorSecret, FactorSetUp, OwnNewEmail, SecondFactor, SignInRecord } from '../contract/security';
import { path, type Client } from './client';

export interface SecurityApi {
  signIns(signal: AbortSignal): Promise<SignInRecord[]>;
  endSignIn(id: string): Promise<unknown>;
  endOtherSignIns(): Promise<unknown>;
  factor(signal: AbortSignal): Promise<SecondFactor>;
  newSecret(signal: AbortSignal): Promise<FactorSecret>;
  /** This and `renewRecoveryCodes` resolve to the recovery codes. */
  turnOnFactor(setUp: FactorSetUp): Promise<string[]>;
  renewRecoveryCodes(currentPassword: string): Promise<string[]>;
  turnOffFactor(currentPassword: string): Promise<unknown>;
  changeOwnEmail(change: OwnNewEmail): Promise<unknown>;
  changeEmailOf(userId: number, emailAddress: string, key: string): Promise<unknown>;
}

export function securityApi(client: Client): SecurityApi {
  const post = (url: string, json?: object, key?: string) => client.call(url, { method: 'post', json, key });
  const codesFrom = async (url: string, json: object): Promise<string[]> =>
    (await client.data<{ recoveryCodes: string[] }>(url, { method: 'post', json })).recoveryCodes;
  return {
    signIns: (signal) => client.data('auth/sign-ins', { signal }),
    endSignIn: (id) => post(path`auth/sign-ins/${id}/end`),
    endOtherSignIns: () => post('auth/sign-ins/end-others'),
    factor: (signal) => client.data('auth/second-factor', { signal }),
    newSecret: (signal) => client.data('auth/second-factor/secret', { signal }),
    turnOnFactor: (setUp) => codesFrom('auth/second-factor', setUp),
    renewRecoveryCodes: (currentPassword) => codesFrom('auth/second-factor/recovery-codes', { currentPassword }),
    turnOffFactor: (currentPassword) => post('auth/second-factor/off', { currentPassword }),
    changeOwnEmail: (change) => post('auth/email/change', change),
    changeEmailOf: (userId, emailAddress, key) => post(`users/${userId}/email`, { emailAddress }, key),
  };
}
