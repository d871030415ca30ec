import type { User } from '../../contract/users';
import { changePassword } from '../changePassword';
import { form } from '../kit/form';
import { required } from '../kit/required';
import { screen } from '../kit/screen';

export const staffProfileForm = form<{ firstName: string; lastName: string; phoneNumber: string }, User>({
  initial: ({ subject: { firstName, lastName, phoneNumber } }) => ({
    firstName,
    lastName,
    phoneNumber: phoneNumber ?? '',
  }),
  validate: ({ values }) => required(values, { firstName: 'First Name', lastName: 'Last Name' }),
  submit: ({ env, subject, values, attachment, key }) =>
    env.api.users.updateProfile({ ...subject, ...values, imageUrl: attachment?.url ?? subject.imageUrl }, key),
  success: 'Profile updated successfully!',
  failure: 'An error occurred while updating.',
  uploadFailure: 'Profile picture failed to upload.',
});

/** Shows the signed-in user, whom the session already holds. */
export const staffProfile = screen({ parts: {}, dialogs: { edit: staffProfileForm, password: changePassword } });
