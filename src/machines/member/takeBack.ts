import type { Kobo } from '../../domain/money';
import type { Env } from '../env';
import { form } from '../kit/form';
import { allows } from '../lifecycles/lifecycle';
import { mandateLifecycle } from '../lifecycles/mandate';
import { requestLifecycle } from '../lifecycles/request';

export interface OwnRequest {
  /** Such as "loan request". */
  noun: string;
  /** A mandate has no reference, so it goes by its name here, and by `mandateId` to the server. */
  reference: string;
  mandateId?: number;
  amount: Kobo;
  status: string;
}

export const canTakeBack = ({ api }: Env, { status, mandateId }: OwnRequest): boolean =>
  api.offers('take-back') && allows(mandateId === undefined ? requestLifecycle : mandateLifecycle, status, 'takeBack');

/** A form with nothing to fill: it asks for confirmation. */
export const takeBack = form<object, OwnRequest>({
  initial: () => ({}),
  submit: ({ env: { api }, subject: { reference, mandateId }, key }) =>
    mandateId === undefined ? api.requests.takeBack(reference, key) : api.mandates.takeBack(mandateId, key),
  success: ({ noun }) => `Your ${noun} has been taken back.`,
  failure: 'An error occurred.',
});
