import { form } from '../kit/form';

export const forgotPassword = form<{ identifier: string }>({
  initial: () => ({ identifier: '' }),
  submit: ({ env, values }) => env.api.auth.requestResetLink(values.identifier.trim()),
  failure: 'Failed to send reset link. Please try again.',
});
