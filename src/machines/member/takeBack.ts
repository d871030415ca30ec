import type { SentTogether } from '../../contract/requests';
import type { Kobo } from '../../domain/money';
import { confirmation } from '../kit/confirmation';
import type { Filled } from '../kit/formSetup';
import { allows } from '../lifecycles/lifecycle';
import { mandateLifecycle } from '../lifecycles/mandate';
import { requestLifecycle } from '../lifecycles/request';

export interface OwnRequest {
  /** Such as "loan request". */
  noun: string;
  /** For a mandate, which has no reference, this is its name. The server is sent `mandateId`. */
  reference: string;
  mandateId?: number;
  amount: Kobo;
  status: string;
}

interface Values {
  extent: 'everything' | 'this';
}

export const takenAlong = ({ values, data = [] }: Filled<Values, OwnRequest, SentTogether[]>): SentTogether[] =>
  values.extent === 'everything' ? data : [];

/** Asks for confirmation, and offers to take back the rest of the same payment too. Its result is how many others went. */
export const takeBack = confirmation<OwnRequest, SentTogether[], number, Values>({
  isOffered: ({ env, subject: { status, mandateId } }) =>
    env.api.offers('take-back') &&
    allows(mandateId === undefined ? requestLifecycle : mandateLifecycle, status, 'takeBack'),
  load: {
    run: async ({ env, subject: { reference, mandateId } }, signal) =>
      mandateId === undefined ? env.api.requests.sentWith(reference, signal) : [],
    failure: 'Could not check what was sent with this.',
    isPreview: true,
  },
  choice: { extent: 'everything' },
  async submit(filled) {
    const { env, subject, key } = filled;
    const others = takenAlong(filled).map((each) => each.reference);
    if (subject.mandateId === undefined) await env.api.requests.takeBack(subject.reference, others, key);
    else await env.api.mandates.takeBack(subject.mandateId, key);
    return others.length;
  },
  success: ({ noun }, others) =>
    others > 0 ? `${others + 1} payments have been taken back.` : `Your ${noun} has been taken back.`,
  failure: 'An error occurred.',
});
