import type { Payout, Run, RunDetails, TransferLayout } from '../../contract/payouts';
import { LIMITS } from '../../domain/limits';
import { mustExist } from '../../domain/mustExist';
import type { PageParams } from '../../domain/pages';
import { transferColumnsProblem } from '../../domain/payouts';
import { holds, signedIn, type Opened } from '../env';
import { confirmation } from '../kit/confirmation';
import { download } from '../kit/download';
import { form } from '../kit/form';
import { pagedList } from '../kit/pagedList';
import { required } from '../kit/required';
import { screen } from '../kit/screen';
import { dayProblem } from '../kit/typed';
import { allows } from '../lifecycles/lifecycle';
import { payoutLifecycle, type PayoutStep } from '../lifecycles/payout';
import { accountOf, accountProblems, type AccountValues } from '../member/payoutAccount';
import { todayInOffice } from '../today';
import { ownsProfile, type Viewer } from '../viewer';
import { enteredBy } from './deciding';

export const paysOut = ({ env }: Pick<Opened, 'env'>): boolean => holds(env, 'withdraws:update');

const may = (step: PayoutStep, opened: Opened<Payout>): boolean =>
  paysOut(opened) && allows(payoutLifecycle, opened.subject.status, step);
const isOwn = ({ env, subject }: Opened<Payout>): boolean =>
  subject.member !== null && ownsProfile(signedIn(env), subject.member.membershipCode);

export const payoutList = pagedList<Payout, PageParams>({
  perPage: 20,
  defaults: { status: 'DUE' },
  load: ({ env }, request, signal) => env.api.payouts.page(request, signal),
  failure: 'Could not load the payouts.',
});

export const markPaid = form<{ bankReference: string; date: string }, Payout>({
  isOffered: (opened) => may('pay', opened),
  initial: ({ env }) => ({ bankReference: '', date: todayInOffice(env) }),
  validate: ({ values }) => ({
    date: dayProblem('Date', values.date),
    ...required(values, { bankReference: 'Reference', date: 'Date' }),
  }),
  submit: ({ env, subject, values: { bankReference, date }, key }) =>
    env.api.payouts.pay(subject.reference, { bankReference: bankReference.trim(), date }, key),
  success: 'The payout is marked as paid.',
  failure: 'Could not mark the payout as paid.',
});

export const markFailed = form<{ reason: string }, Payout>({
  isOffered: (opened) => may('fail', opened) && !isOwn(opened) && opened.subject.amount > 0,
  initial: () => ({ reason: '' }),
  validate: ({ values }) => required(values, { reason: 'Reason' }),
  submit: ({ env, subject, values, key }) => env.api.payouts.fail(subject.reference, values.reason.trim(), key),
  success: 'The payout is marked as failed.',
  failure: 'Could not mark the payout as failed.',
});

export const correctAccount = form<AccountValues, Payout>({
  isOffered: (opened) => may('correct', opened) && !isOwn(opened) && !opened.subject.run,
  initial: ({ subject }) => ({
    account: 'new',
    bankName: '',
    accountNumber: '',
    accountName: '',
    ...subject.accountInfo,
  }),
  validate: ({ values }) => accountProblems(values, 'Give the bank, the number and the name.'),
  submit: ({ env, subject, values, key }) =>
    env.api.payouts.correct(subject.reference, accountOf(values, undefined), key),
  success: 'The account is corrected.',
  failure: 'Could not correct the account.',
});

export const inNewRun = (due: readonly Payout[] | undefined, leftOut: readonly number[]): Payout[] =>
  (due ?? []).filter(({ id, accountInfo }) => accountInfo && !leftOut.includes(id));

export const newRun = confirmation<unknown, Payout[], unknown, { leftOut: number[] }>({
  isOffered: paysOut,
  load: {
    run: async ({ env }, signal) =>
      (await env.api.payouts.page({ page: 1, per_page: LIMITS.payoutsInRun, status: 'DUE' }, signal)).data.filter(
        ({ run }) => !run,
      ),
    failure: 'Could not load the payouts.',
    isPreview: true,
  },
  choice: { leftOut: [] },
  validate: ({ data, values }) => ({
    form: inNewRun(data, values.leftOut).length > 0 ? undefined : 'A run needs at least one payout.',
  }),
  submit: ({ env, data, values, key }) =>
    env.api.payouts.createRun(
      inNewRun(data, values.leftOut).map(({ reference }) => reference),
      key,
    ),
  success: 'The run awaits release, under Runs.',
  failure: 'Could not make the run.',
});

export const runList = pagedList<Run, PageParams>({
  load: ({ env }, request, signal) => env.api.payouts.runs(request, signal),
  failure: 'Could not load the runs.',
});

export const runLeftToAnother = (viewer: Viewer, { status, createdBy }: Run): string | undefined =>
  status === 'PENDING' && enteredBy(viewer, createdBy.id, 'payout', 'APPROVED')
    ? 'You made this, so another officer must release it.'
    : undefined;

const isPending = (opened: Opened<Run>): boolean => paysOut(opened) && opened.subject.status === 'PENDING';

/** With the fingerprint, the server releases exactly what the officer was shown, or refuses. */
export const releaseRun = confirmation<Run, RunDetails>({
  isOffered: (opened) => isPending(opened) && !runLeftToAnother(signedIn(opened.env), opened.subject),
  load: {
    run: ({ env, subject }, signal) => env.api.payouts.run(subject.id, signal),
    failure: 'Could not load the run.',
    isPreview: true,
  },
  submit: ({ env, subject, data, key }) => env.api.payouts.release(subject.id, mustExist(data).fingerprint, key),
  success: 'The run is released. Its file is ready for the bank.',
  failure: 'Could not release the run.',
});

export const cancelRun = confirmation<Run>({
  isOffered: isPending,
  submit: ({ env, subject, key }) => env.api.payouts.cancelRun(subject.id, key),
  success: 'The run is cancelled.',
  failure: 'Could not cancel the run.',
});

export const runFile = download<Pick<Run, 'id' | 'reference'> & { file: 'saveTransfers' | 'saveSchedule' }, PageParams>(
  {
    initial: () => ({ id: 0, reference: '', file: 'saveSchedule' }),
    save: ({ env }, { file, ...run }, signal) => env.api.payouts[file](run, signal),
    failure: 'Could not download the file.',
  },
);

export const fileLayout = form<TransferLayout, unknown, TransferLayout>({
  isOffered: paysOut,
  load: { run: ({ env }, signal) => env.api.payouts.layout(signal), failure: 'Could not load the layout.' },
  initial: (_, layout) => layout ?? { format: 'xlsx', columns: [] },
  validate: ({ values: { columns } }) => ({
    columns: columns.some(({ heading }) => !heading.trim())
      ? 'Each column needs a heading.'
      : transferColumnsProblem(columns),
  }),
  submit: ({ env, values, key }) => env.api.payouts.setLayout(values, key),
  success: 'The layout is saved.',
  failure: 'Could not save the layout.',
});

export const payouts = screen({
  parts: { list: payoutList, runs: runList, file: runFile },
  dialogs: { markPaid, markFailed, correctAccount, newRun, releaseRun, cancelRun, fileLayout },
  tabs: { Payouts: ['list'], Runs: ['runs', 'file'] },
});
