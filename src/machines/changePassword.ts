import { form } from './kit/form';
import { newPasswordProblems, required, type NewPassword } from './kit/required';

export const changePassword = form<NewPassword & { currentPassword: string }, unknown, never, string>({
  isOffered: ({ env }) => env.api.offers('password-change'),
  initial: () => ({ currentPassword: '', newPassword: '', confirmPassword: '' }),
  validate: ({ values }) => ({
    ...required(values, { currentPassword: 'Current Password' }),
    ...newPasswordProblems(values),
  }),
  submit: ({ env, values: { currentPassword, newPassword } }) =>
    env.api.access.changePassword({ currentPassword, newPassword }),
  // The old token no longer works.
  beforeReload: (token) => ({ type: 'token.renewed', token }),
  success: 'Password changed. Your other devices have been signed out.',
  failure: 'An error occurred while updating.',
});
