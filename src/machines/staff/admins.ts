import type { User } from '../../contract/users';
import type { Env } from '../env';
import { pagedList } from '../kit/pagedList';
import { screen } from '../kit/screen';
import { loadAdministrators } from './loadUsers';
import { userCategories, userDetails } from './users';

export const showsCategory = (env: Env, role: string): boolean =>
  role === 'staff' || role === 'admin' || userCategories(env).some((each) => each === role);

export const adminList = pagedList<User>({
  perPage: 200,
  defaults: { role: 'staff' },
  load: ({ env }, request, signal) => loadAdministrators(env, request, signal),
  failure: 'Failed to fetch administrators.',
});

export const staffAdmins = screen({ parts: { list: adminList }, dialogs: { details: userDetails } });
