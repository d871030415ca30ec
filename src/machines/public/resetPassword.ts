import type { PasswordReset } from '../../contract/auth';
import type { PageParams } from '../../domain/pages';
import { form } from '../kit/form';
import { newPasswordProblems, required, type NewPassword } from '../kit/required';

type Values = PasswordReset & NewPassword;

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
    }),
    ...newPasswordProblems(values),
  }),
  submit: async ({ env, values: { verificationCode, uniqueParameter, newPassword } }) =>
    (await env.api.auth.resetPassword({ verificationCode, uniqueParameter, newPassword })) ??
    'Your password has been reset. You can now log in.',
  failure: 'Failed to reset password. The code may be invalid or expired.',
});
