import type { PasswordLink } from '../../contract/access';
import type { User } from '../../contract/users';
import { holds } from '../env';
import { confirmation } from '../kit/confirmation';

/** Deactivates an active user, and activates any other. */
export const toggleActive = confirmation<User>({
  submit: ({ env, subject, key }) => env.api.access.setActive(subject.id, !subject.active, key),
  success: ({ active }) => (active ? 'User deactivated.' : 'User activated.'),
  failure: 'An error occurred while updating.',
});

export const mailPasswordLink = confirmation<User>({
  submit: ({ env, subject }) => env.api.access.mailLink(subject.id),
  success: 'A set-password link has been mailed.',
  failure: 'Failed to send reset link. Please try again.',
});

/** Stays open to show the link, which the server gives only once. */
export const copyPasswordLink = confirmation<User, never, PasswordLink>({
  submit: ({ env, subject }) => env.api.access.makeLink(subject.id),
  staysOpen: true,
  failure: 'An error occurred.',
});

export const downloadPasswordLinks = confirmation({
  isOffered: ({ env }) => holds(env, 'users:update') && env.api.offers('user-administration'),
  submit: ({ env }) => env.api.access.downloadLinks(),
  success: 'The sheet has been downloaded.',
  failure: 'An error occurred.',
});
