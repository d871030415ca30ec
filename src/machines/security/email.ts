import type { OwnNewEmail } from '../../contract/security';
import type { User } from '../../contract/users';
import { isStaff } from '../../domain/permissions';
import { holds, toast } from '../env';
import { form } from '../kit/form';
import { required } from '../kit/required';
import { offersSecurity } from '../viewer';

const LINK_SENT = {
  afterwards: () =>
    toast('success', 'A link has been mailed to the new address.', {
      detail: 'The address changes once the link is used.',
      lifetime: 8000,
    }),
  failure: 'Could not send the link. Please try again.',
};

export const changeOwnEmail = form<OwnNewEmail>({
  ...LINK_SENT,
  initial: () => ({ emailAddress: '', currentPassword: '' }),
  validate: ({ values }) =>
    required(values, { emailAddress: 'New Email Address', currentPassword: 'Current Password' }),
  submit: ({ env, values }) => env.api.security.changeOwnEmail(values),
});

export const changeMembersEmail = form<{ emailAddress: string }, User>({
  ...LINK_SENT,
  isOffered: ({ env, subject }) =>
    offersSecurity(env) && holds(env, 'users:update') && subject.active && !isStaff(subject),
  initial: () => ({ emailAddress: '' }),
  validate: ({ values }) => required(values, { emailAddress: 'New Email Address' }),
  submit: ({ env, subject, values, key }) => env.api.security.changeEmailOf(subject.id, values.emailAddress, key),
});
