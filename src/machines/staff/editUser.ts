import type { User } from '../../contract/users';
import { ServerError } from '../../domain/failure';
import { mustExist } from '../../domain/mustExist';
import type { PageParams } from '../../domain/pages';
import type { Named } from '../../domain/text';
import type { Opened } from '../env';
import { form } from '../kit/form';
import { required } from '../kit/required';
import { loadUser } from './loadUsers';

async function read({ env, subject: { userId } }: Opened<PageParams>, signal: AbortSignal): Promise<User> {
  if (userId === undefined) throw new ServerError(400, 'No user ID provided.');
  return loadUser(env, userId, signal);
}

export const editUser = form<Named, PageParams, User>({
  load: { run: read, failure: 'Failed to load user data.' },
  record: { read },
  initial: (_, user) => ({ firstName: user?.firstName ?? '', lastName: user?.lastName ?? '' }),
  validate: ({ values }) => required(values, { firstName: 'First Name', lastName: 'Last Name' }),
  submit: ({ env, data, values, key }) => env.api.users.updateProfile({ ...mustExist(data), ...values }, key),
  afterwards: () => ({ type: 'navigate', route: { page: 'users' } }),
  success: 'Profile updated successfully!',
  failure: 'Failed to update user.',
});
