import { form } from './kit/form';
import { newPasswordProblems, type NewPassword } from './kit/newPassword';
import { required } from './kit/required';

export const changePassword = form<NewPassword & { currentPassword: string }>({
  initial: () => ({ currentPassword: '', newPassword: '', confirmPassword: '' }),
  validate: ({ values }) => ({
    ...required(values, { currentPassword: 'Current Password' }),
    ...newPasswordProblems(values),
  }),
  async submit({ env, values: { currentPassword, newPassword } }) {
    // Store the new token first: success reloads the page, and the old token no longer works.
    env.send({ type: 'token.renewed', token: await env.api.access.changePassword({ currentPassword, newPassword }) });
  },
  success: 'Password changed. Your other devices have been signed out.',
  failure: 'An error occurred while updating.',
});
