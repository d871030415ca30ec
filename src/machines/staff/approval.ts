import type { User } from '../../contract/users';
import { standingOf } from '../../domain/members';
import { plural } from '../../domain/text';
import { signedIn, type Env } from '../env';
import { confirmation } from '../kit/confirmation';
import { form } from '../kit/form';
import { pagedList } from '../kit/pagedList';
import { pageOfAll } from '../kit/pageOfAll';
import { required } from '../kit/required';
import { screen } from '../kit/screen';

/** Amana's own server has already left out the viewer and closed members, but another may not have. */
const awaitsViewer = (env: Env, { id, members }: User): boolean =>
  id !== signedIn(env).user.id && (members.length === 0 || members.some((each) => standingOf(each) !== 'closed'));

export const unverifiedUsers = pagedList<User>({
  perPage: 100,
  async load({ env }, request, signal) {
    const users = await env.api.users.unverified(signal);
    return pageOfAll(
      users.filter((user) => awaitsViewer(env, user)),
      request,
    );
  },
  canSelect: (_, env) => env.api.offers('user-administration'),
  failure: 'Failed to fetch users awaiting approval.',
});

export const turnedDownUsers = pagedList<User>({
  load: ({ env }, request, signal) => env.api.access.turnedDown(request, signal),
  failure: 'Failed to fetch the applicants who were turned down.',
});

/** It asks for confirmation, since verifying admits a member. */
export const verifyEmail = confirmation<User>({
  validate: ({ subject }) =>
    subject.emailVerificationCode ? {} : { form: 'This user does not have a verification code.' },
  submit: ({ env, subject, key }) => env.api.users.verifyEmail(subject.emailVerificationCode ?? '', key),
  success: 'Email verified successfully!',
  failure: 'Verification failed.',
});

const idOf = ({ id }: User): number => id;

export const verifyMany = confirmation<User[]>({
  submit: ({ env, subject, key }) => env.api.access.verifyMany(subject.map(idOf), key),
  success: ({ length }) => `${plural(length, 'user')} verified.`,
  failure: 'Verification failed.',
});

export const turnDown = form<{ reason: string }, User>({
  isOffered: ({ env }) => env.api.offers('turning-down'),
  initial: () => ({ reason: '' }),
  validate: ({ values }) => required(values, { reason: 'Reason' }),
  submit: ({ env, subject, values, key }) => env.api.access.turnDown(subject.id, values.reason.trim(), key),
  success: 'The applicant has been turned down.',
  failure: 'Could not turn the applicant down.',
});

export const reconsider = confirmation<User>({
  submit: ({ env, subject, key }) => env.api.access.setActive(subject.id, true, key),
  success: 'The applicant awaits approval again.',
  failure: 'An error occurred while updating.',
});

export const staffApproval = screen({
  parts: { users: unverifiedUsers, turnedDown: turnedDownUsers },
  dialogs: { verify: verifyEmail, verifyMany, turnDown, reconsider },
  tabs: { 'Awaiting Approval': ['users'], 'Turned Down': ['turnedDown'] },
  offersTab: (tab, env) => tab === 'Awaiting Approval' || env.api.offers('turning-down'),
});
