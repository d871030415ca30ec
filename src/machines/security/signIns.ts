import type { SignInRecord } from '../../contract/security';
import { confirmation } from '../kit/confirmation';
import { resource } from '../kit/resource';

export const signInList = resource<SignInRecord[]>({
  load: ({ env }, signal) => env.api.security.signIns(signal),
  failure: 'Could not load your sign-ins.',
});

export const endSignIn = confirmation<SignInRecord>({
  isOffered: ({ subject }) => !subject.current,
  submit: ({ env, subject }) => env.api.security.endSignIn(subject.id),
  success: 'That device has been signed out.',
  failure: 'Could not sign that device out.',
});

/** Offered even where no other is listed, since a sign-in from before an upgrade is on no list. */
export const endOtherSignIns = confirmation({
  submit: ({ env }) => env.api.security.endOtherSignIns(),
  success: 'Your other devices have been signed out.',
  failure: 'Could not sign your other devices out.',
});
