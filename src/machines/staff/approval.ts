import type { User } from '../../contract/users';
import { form } from '../kit/form';
import { resource } from '../kit/resource';
import { screen } from '../kit/screen';

export const unverifiedUsers = resource<User[]>({
  load: ({ env }, signal) => env.api.users.unverified(signal),
  failure: 'Failed to fetch users awaiting approval.',
});

/** A form with nothing to fill: it asks for confirmation, since verifying admits a member. */
export const verifyEmail = form<object, User>({
  initial: () => ({}),
  validate: ({ subject }) =>
    subject.emailVerificationCode ? {} : { form: 'This user does not have a verification code.' },
  submit: ({ env, subject, key }) => env.api.users.verifyEmail(subject.emailVerificationCode ?? '', key),
  success: 'Email verified successfully!',
  failure: 'Verification failed.',
});

export const staffApproval = screen({ parts: { users: unverifiedUsers }, dialogs: { verify: verifyEmail } });
