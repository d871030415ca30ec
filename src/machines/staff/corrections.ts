import type { Entry } from '../../contract/books';
import type { Correction, ManualEntry } from '../../contract/corrections';
import { needsSecondOfficer } from '../../domain/configuration';
import type { Naira } from '../../domain/money';
import type { PageParams } from '../../domain/pages';
import { can } from '../../domain/permissions';
import { VERB, type Verdict } from '../../domain/statuses';
import { holds, signedIn, toast, type News, type Opened } from '../env';
import { confirmation } from '../kit/confirmation';
import { decision } from '../kit/decision';
import { drafts } from '../kit/drafts';
import { form } from '../kit/form';
import { pagedList } from '../kit/pagedList';
import { required } from '../kit/required';
import { dayFirstOf, dayProblem, nairaOf, positiveProblem, type MayBeLate } from '../kit/typed';
import { allows } from '../lifecycles/lifecycle';
import { requestLifecycle } from '../lifecycles/request';
import { todayInOffice } from '../today';
import type { Viewer } from '../viewer';
import { enteredBy, foundAgain, mayWithdraw } from './deciding';

export const correctionsWait = ({ user }: Viewer): boolean =>
  needsSecondOfficer(user.configuration, 'correction', 'APPROVED');

export const keepsBooks = ({ env }: Opened): boolean => holds(env, 'books:update');

export const correctionList = pagedList<Correction, PageParams>({
  opening: ({ status, search }) => ({ status, search }),
  load: ({ env }, request, signal) => env.api.corrections.page(request, signal),
  failure: 'Could not load the corrections.',
});

/** The toast follows the status in the reply, since the server says whether the correction still needs approval. */
const announce = ({ reference, status }: Correction): News =>
  toast('success', status === 'PENDING' ? `${reference} is waiting for approval.` : `${reference} is in the books.`);

/** An entry, a batch or a distribution. */
export interface Reversible {
  reference: string;
  description: string;
  amount: Naira;
  member?: Entry['member'];
}

export const reversal = form<{ reason: string }, Reversible, never, Correction>({
  drafts: drafts('reversal', ({ reference }) => reference),
  isOffered: keepsBooks,
  initial: () => ({ reason: '' }),
  validate: ({ values }) => required(values, { reason: 'Reason' }),
  submit: ({ env, subject, values, key }) =>
    env.api.corrections.reverse({ reference: subject.reference, reason: values.reason.trim() }, key),
  afterwards: announce,
  failure: 'Could not ask for the reversal.',
});

type EntryValues = Pick<ManualEntry, 'debit' | 'credit'> & Record<'amount' | 'date' | 'reason', string> & MayBeLate;

export const manualEntry = form<EntryValues, unknown, never, Correction>({
  drafts: drafts('entry'),
  isOffered: keepsBooks,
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
    amount: positiveProblem('Amount', values.amount),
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
  can(viewer.user, 'books:update') && allows(requestLifecycle, status, VERB[verdict]);

/** Why another officer must decide this correction, although this one has the permission. */
export function correctionLeftToAnother(viewer: Viewer, correction: Correction): string | undefined {
  if (!isOpenTo(viewer, correction, 'APPROVED')) return undefined;
  if (correction.concernsCaller) return 'It touches your own membership, so another officer must decide it.';
  const askedForIt = enteredBy(viewer, correction.requestedBy.id, 'correction', 'APPROVED');
  return askedForIt ? 'You asked for this, so another officer must decide it.' : undefined;
}

export const correctionDecision = decision<Correction>({
  allows: (correction, verdict, env) =>
    isOpenTo(signedIn(env), correction, verdict) && !correctionLeftToAnother(signedIn(env), correction),
  isLocked: ({ inLockedMonth }) => inLockedMonth === true,
  send: (env, { request, verdict, comment, bookLate, key }) =>
    env.api.corrections.decide(request.id, { status: verdict, comment, bookLate, expectedTotal: request.amount }, key),
  reread: foundAgain(({ api }) => api.corrections, 'reference'),
  success: (verdict) => `Correction ${verdict.toLowerCase()}.`,
  failure: (verdict) => `Failed to ${VERB[verdict]} the correction.`,
});

export const correctionWithdrawal = confirmation<Correction>({
  isOffered: (opened) => keepsBooks(opened) && mayWithdraw(opened.env, opened.subject),
  submit: ({ env, subject, key }) => env.api.corrections.withdraw(subject.id, key),
  success: 'Correction withdrawn.',
  failure: 'Could not withdraw the correction.',
});
