import type { PasswordReset } from '../../contract/auth';
import type { PageParams } from '../../domain/pages';
import { form } from '../kit/form';
import { required } from '../kit/required';

type Values = PasswordReset & { confirmPassword: string };

export const resetPassword = form<Values, PageParams, never, string>({
  initial: ({ subject }) => ({
    verificationCode: subject.verificationCode ?? '',
    uniqueParameter: '',
    newPassword: '',
    confirmPassword: '',
  }),
  validate: ({ values }) => ({
    ...required(values, {
      verificationCode: 'Verification Code',
      uniqueParameter: 'Email or Username',
      newPassword: 'New Password',
    }),
    ...(values.newPassword !== values.confirmPassword && { confirmPassword: 'Passwords do not match.' }),
  }),
  submit: async ({ env, values: { verificationCode, uniqueParameter, newPassword } }) =>
    (await env.api.auth.resetPassword({ verificationCode, uniqueParameter, newPassword })) ??
    'Your password has been reset. You can now log in.',
  failure: 'Failed to reset password. The code may be invalid or expired.',
});
