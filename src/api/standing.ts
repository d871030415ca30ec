import type { ClosureDecision, ClosurePreview, ReopeningDecision } from '../contract/closure';
import { path, type Client } from './client';

/** Suspending, closing and reopening a membership. */
export interface StandingApi {
  /** Resolves to null where the server gives no preview. */
  previewClosure(membershipCode: string, signal: AbortSignal): Promise<ClosurePreview | null>;
  suspend(membershipCode: string, key: string): Promise<unknown>;
  unsuspend(membershipCode: string, key: string): Promise<unknown>;
  requestClosure(membershipCode: string, key: string): Promise<unknown>;
  decideClosure(decision: ClosureDecision, key: string): Promise<unknown>;
  requestReopening(membershipCode: string, key: string): Promise<unknown>;
  decideReopening(decision: ReopeningDecision, key: string): Promise<unknown>;
}

export function standingApi(client: Client): StandingApi {
  const post = (url: string, key: string, json?: object) =>
    client.call(`members/${url}`, { method: 'post', json, key });
  return {
    previewClosure: async (code, signal) =>
      (await client.has('closure-preview')) ? client.data(path`members/${code}/closure`, { signal }) : null,
    suspend: (code, key) => post(path`${code}/suspend`, key),
    unsuspend: (code, key) => post(path`${code}/unsuspend`, key),
    requestClosure: (membershipCode, key) =>
      post('closure/request', key, { membershipCode, closureStatus: 'REQUEST_ACCOUNT_CLOSE' }),
    decideClosure: (decision, key) => post('closure/confirm', key, decision),
    requestReopening: (membershipCode, key) =>
      post('reopen/request', key, { membershipCode, openStatus: 'REQUEST_ACCOUNT_OPEN' }),
    decideReopening: (decision, key) => post('reopen/confirm', key, decision),
  };
}
