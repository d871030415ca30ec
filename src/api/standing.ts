import type {
  ClosureDecision,
  ClosurePreview,
  ClosureRequest,
  DeathRecord,
  NomineesChange,
  ReopeningDecision,
} from '../contract/closure';
import { path, type Client } from './client';

/** Suspending, closing and reopening a membership, and what follows a death. */
export interface StandingApi {
  /** Resolves to null where the server gives no preview. */
  previewClosure(membershipCode: string, signal: AbortSignal): Promise<ClosurePreview | null>;
  suspend(membershipCode: string, key: string): Promise<unknown>;
  unsuspend(membershipCode: string, key: string): Promise<unknown>;
  requestClosure(membershipCode: string, key: string): Promise<unknown>;
  decideClosure(decision: ClosureDecision, key: string): Promise<unknown>;
  requestReopening(membershipCode: string, key: string): Promise<unknown>;
  decideReopening(decision: ReopeningDecision, key: string): Promise<unknown>;
  /** A request for closure that gives a reason and a day. */
  leave(request: ClosureRequest, key: string): Promise<unknown>;
  recordDeath(record: DeathRecord, key: string): Promise<unknown>;
  confirmDeath(membershipCode: string, key: string): Promise<unknown>;
  undoDeath(membershipCode: string, key: string): Promise<unknown>;
  payFurther(membershipCode: string, fingerprint: string | undefined, key: string): Promise<unknown>;
  setNominees(membershipCode: string, change: NomineesChange, key: string): Promise<unknown>;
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
    leave: (request, key) => post('closure/request', key, request),
    recordDeath: (record, key) => post('death/record', key, record),
    confirmDeath: (membershipCode, key) => post('death/confirm', key, { membershipCode }),
    undoDeath: (membershipCode, key) => post('death/undo', key, { membershipCode }),
    payFurther: (membershipCode, fingerprint, key) =>
      post('closure/further-payout', key, { membershipCode, fingerprint }),
    setNominees: (code, json, key) => client.call(path`members/${code}/nominees`, { method: 'put', json, key }),
  };
}
