import type { Credentials, SignedIn } from '../../contract/auth';
import { form } from '../kit/form';

export const login = form<Credentials, unknown, never, SignedIn>({
  initial: () => ({ uniqueParameter: '', password: '' }),
  submit: ({ env, values }) => env.api.auth.login(values),
  afterwards: (signedIn) => ({ type: 'login', ...signedIn }),
  failure: 'Invalid username or password.',
});
