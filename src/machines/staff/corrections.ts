import type { Entry } from '../../contract/books';
import type { Correction, ManualEntry } from '../../contract/corrections';
import { parseAmount, type Naira } from '../../domain/money';
import type { PageParams } from '../../domain/pages';
import { can } from '../../domain/permissions';
import { VERB, type Verdict } from '../../domain/statuses';
import { signedIn, type Opened } from '../env';
import { dayFirstOf, nairaOf } from '../kit/checked';
import { decision } from '../kit/decision';
import { form } from '../kit/form';
import type { MayBeLate } from '../kit/late';
import { pagedList } from '../kit/pagedList';
import { amountProblem, dayProblem } from '../kit/problems';
import { required } from '../kit/required';
import { allows } from '../lifecycles/lifecycle';
import { requestLifecycle } from '../lifecycles/request';
import { todayInOffice } from '../today';
import type { Viewer } from '../viewer';

export const keepsBooks = ({ user }: Viewer): boolean => can(user, 'books:update');

export const correctionList = pagedList<Correction, PageParams>({
  perPage: 10,
  opening: ({ status, search }) => ({ status, search }),
  load: ({ env }, request, signal) => env.api.corrections.page(request, signal),
  failure: 'Could not load the corrections.',
});

/** The toast follows the status in the reply, since the server says whether the correction still needs approval. */
function announce({ env }: Opened, { reference, status }: Correction): void {
  const message = status === 'PENDING' ? `${reference} is waiting for approval.` : `${reference} is in the books.`;
  env.send({ type: 'toast.show', toast: { kind: 'success', message } });
}

/** An entry, a batch or a distribution. */
export interface Reversible {
  reference: string;
  description: string;
  amount: Naira;
  member?: Entry['member'];
}

export const reversal = form<{ reason: string }, Reversible, never, Correction>({
  initial: () => ({ reason: '' }),
  validate: ({ values }) => required(values, { reason: 'Reason' }),
  submit: ({ env, subject, values, key }) =>
    env.api.corrections.reverse({ reference: subject.reference, reason: values.reason.trim() }, key),
  afterwards: announce,
  failure: 'Could not ask for the reversal.',
});

type EntryValues = Pick<ManualEntry, 'debit' | 'credit'> & Record<'amount' | 'date' | 'reason', string> & MayBeLate;

export const manualEntry = form<EntryValues, unknown, never, Correction>({
  initial: ({ env }) => ({
    debit: 'expenses',
    credit: 'bank',
    amount: '',
    date: todayInOffice(env),
    reason: '',
    bookLate: undefined,
  }),
  validate: ({ values }) => ({
    credit: values.credit === values.debit ? 'Choose two different accounts.' : undefined,
    amount:
      parseAmount(values.amount).amount === 0
        ? 'Amount must be greater than zero.'
        : amountProblem('Amount', values.amount),
    date: dayProblem('Date', values.date),
    ...required(values, { amount: 'Amount', date: 'Date', reason: 'Description' }),
  }),
  submit: ({ env, values, key }) =>
    env.api.corrections.enter(
      { ...values, amount: nairaOf(values.amount), date: dayFirstOf(values.date), reason: values.reason.trim() },
      key,
    ),
  afterwards: announce,
  failure: 'Could not save the entry.',
});

const isOpenTo = (viewer: Viewer, { status }: Correction, verdict: Verdict): boolean =>
  keepsBooks(viewer) && allows(requestLifecycle, status, VERB[verdict]);

/** Why another officer must decide this correction, although this one has the permission. */
export function correctionLeftToAnother(viewer: Viewer, correction: Correction): string | undefined {
  if (!isOpenTo(viewer, correction, 'APPROVED')) return undefined;
  if (correction.concernsCaller) return 'It touches your own membership, so another officer must decide it.';
  const askedForIt = correction.requestedBy.id === viewer.user.id && viewer.user.configuration.requireSecondOfficer;
  return askedForIt ? 'You asked for this, so another officer must decide it.' : undefined;
}

export const canDecideCorrection = (viewer: Viewer, correction: Correction, verdict: Verdict = 'APPROVED'): boolean =>
  isOpenTo(viewer, correction, verdict) && correctionLeftToAnother(viewer, correction) === undefined;

export const correctionDecision = decision<Correction>({
  allows: (correction, verdict, env) => canDecideCorrection(signedIn(env), correction, verdict),
  isLocked: ({ inLockedMonth }) => inLockedMonth === true,
  send: (env, { request, verdict, comment, bookLate, key }) =>
    env.api.corrections.decide(request.id, { status: verdict, comment, bookLate, expectedTotal: request.amount }, key),
  success: (verdict) => `Correction ${verdict.toLowerCase()}.`,
  failure: (verdict) => `Failed to ${VERB[verdict]} the correction.`,
});
