import type { User } from '../../contract/users';
import { mustExist } from '../../domain/mustExist';
import { changePassword } from '../changePassword';
import { form } from '../kit/form';
import { required } from '../kit/required';
import { screen } from '../kit/screen';
import { loadUser } from './loadUsers';

export const staffProfileForm = form<{ firstName: string; lastName: string; phoneNumber: string }, User, User>({
  record: { read: ({ env, subject }, signal) => loadUser(env, subject.id, signal) },
  initial: ({ subject }, { firstName, lastName, phoneNumber } = subject) => ({
    firstName,
    lastName,
    phoneNumber: phoneNumber ?? '',
  }),
  validate: ({ values }) => required(values, { firstName: 'First Name', lastName: 'Last Name' }),
  submit({ env, data, values, attachment, key }) {
    const user = mustExist(data);
    return env.api.users.updateProfile({ ...user, ...values, imageUrl: attachment?.url ?? user.imageUrl }, key);
  },
  success: 'Profile updated successfully!',
  failure: 'An error occurred while updating.',
  uploadFailure: 'Profile picture failed to upload.',
});

/** Shows the signed-in user, whom the session already holds. */
export const staffProfile = screen({ parts: {}, dialogs: { edit: staffProfileForm, password: changePassword } });
