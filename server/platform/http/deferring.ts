import type { DeferredReply } from '../../../src/contract/proposals';
import { NeedsSecondOfficer, type Terms } from '../write/secondOfficer';
import type { Runtime } from '../write/scope';
import { write, type Write, type WriteScope } from '../write/write';

/** A route's validated input, as a proposal stores it. */
export interface Call {
  endpoint: string;
  params?: unknown;
  body?: unknown;
  prepared?: unknown;
}

export type Propose = (scope: WriteScope, action: string, call: Call | null, terms: Terms) => Promise<DeferredReply>;

export const isDeferred = (data: unknown): data is DeferredReply =>
  (Object(data) as Partial<DeferredReply>).deferred === true;

export const deferredMessage = ({ reference }: DeferredReply): string =>
  `Nothing has changed yet. This waits for a second officer, as ${reference}.`;

/**
 * Does the work, or else saves the call for a second officer. Either is stored under the request's idempotency key.
 * Work whose terms are a permit has no call to save.
 */
export const writeOrPropose =
  (runtime: Runtime, propose: Propose) =>
  async <Result>(
    request: Write,
    call: Call | null,
    work: (scope: WriteScope) => Promise<Result>,
  ): Promise<Result | DeferredReply> => {
    try {
      return await write(runtime, request, work);
    } catch (error) {
      if (!(error instanceof NeedsSecondOfficer)) throw error;
      const asking = { ...request, action: 'proposals.ask' };
      return write(runtime, asking, (scope) => propose(scope, request.action, call, error.terms));
    }
  };
