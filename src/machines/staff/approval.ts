import type { User } from '../../contract/users';
import { plural } from '../../domain/text';
import { confirmation } from '../kit/confirmation';
import { pagedList } from '../kit/pagedList';
import { pageOfAll } from '../kit/pageOfAll';
import { screen } from '../kit/screen';

export const unverifiedUsers = pagedList<User>({
  perPage: 100,
  load: async ({ env }, request, signal) => pageOfAll(await env.api.users.unverified(signal), request),
  canSelect: (_, env) => env.api.offers('user-administration'),
  failure: 'Failed to fetch users awaiting approval.',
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

export const staffApproval = screen({
  parts: { users: unverifiedUsers },
  dialogs: { verify: verifyEmail, verifyMany },
});
