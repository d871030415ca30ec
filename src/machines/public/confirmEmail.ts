import type { PageParams } from '../../domain/pages';
import { confirmation } from '../kit/confirmation';

/** It waits for a press, since a mail service may open a link just to scan it. */
export const confirmEmail = confirmation<PageParams>({
  submit: ({ env, subject }) => env.api.auth.confirmEmail(subject.verificationCode ?? ''),
  failure: 'Could not confirm the address. Please try again.',
});
