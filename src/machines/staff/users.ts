import type { User } from '../../contract/users';
import { canGrantRole, holdsRole, type Role } from '../../domain/permissions';
import { holds, signedIn, type Env, type Opened } from '../env';
import { form } from '../kit/form';
import { pagedList } from '../kit/pagedList';
import { resource } from '../kit/resource';
import { screen } from '../kit/screen';
import { memberAction } from '../memberAction';
import { changeMembersEmail } from '../security/email';
import { loadUser } from './loadUsers';
import { isAlterable, manageAccess } from './manageAccess';
import { copyPasswordLink, downloadPasswordLinks, mailPasswordLink, toggleActive } from './userActions';

export function userCategories(env: Env): Role[] {
  const added: Role[] = env.api.offers('books') ? ['auditor'] : [];
  const senior: Role[] = holdsRole(signedIn(env).user, 'superadmin') ? ['admin', 'superadmin'] : [];
  return ['member', 'secretary', ...senior, ...added];
}

export const userList = pagedList<User>({
  defaults: { sort: 'firstName', role: 'member' },
  load: ({ env }, request, signal) => env.api.users.page(request, signal),
  failure: 'Failed to fetch users.',
});

export const userRecord = resource<User, User>({
  load: ({ env, subject }, signal) => loadUser(env, subject.id, signal),
  failure: 'Could not load user details.',
});

const canAdminister = ({ env, subject }: Opened<User>): boolean =>
  isAlterable(env, subject) && subject.id !== signedIn(env).user.id && env.api.offers('user-administration');

export const userDetails = screen({
  parts: { user: userRecord },
  dialogs: {
    action: memberAction,
    access: manageAccess,
    toggleActive,
    mailLink: mailPasswordLink,
    copyLink: copyPasswordLink,
    email: changeMembersEmail,
  },
  offers: {
    toggleActive: canAdminister,
    mailLink: (opened) => canAdminister(opened) && opened.subject.active && Boolean(opened.subject.emailAddress),
    copyLink: (opened) => canAdminister(opened) && opened.subject.linkCopyable === true,
  },
  tabs: { Personal: [], Standing: [] },
});

type Detail = 'firstName' | 'lastName' | 'username' | 'emailAddress' | 'phoneNumber' | 'password';
type NewUserValues = Record<Detail, string> & { roleNames: Role[] };

/** Its subject is the category whose tab is open. Its data is the roles that this officer may give. */
export const addUser = form<NewUserValues, Role, Role[]>({
  isOffered: ({ env }) => holds(env, 'users:update'),
  load: {
    async run({ env, subject }, signal) {
      if (subject === 'member') return [];
      const roles = (await env.api.users.roles(signal)).map(({ name }) => name);
      return roles.filter((role) => role !== 'member' && canGrantRole(signedIn(env).user, role));
    },
    failure: 'Could not load available roles.',
  },
  initial: ({ subject }, roles) => ({
    firstName: '',
    lastName: '',
    username: '',
    emailAddress: '',
    phoneNumber: '',
    password: '',
    roleNames: roles?.includes(subject) ? [subject] : [],
  }),
  // With no role the server would make a member, which is not what this tab is for.
  validate: ({ subject, values }) =>
    subject !== 'member' && values.roleNames.length === 0 ? { roleNames: 'Please choose at least one role.' } : {},
  submit: ({ env, values: { roleNames, ...person }, key }) =>
    env.api.users.register({ ...person, ...(roleNames.length > 0 && { roleNames }) }, key),
  success: 'User created successfully!',
  failure: 'An error occurred while creating the user.',
  toastsFailure: true,
});

export const staffUsers = screen({
  parts: { list: userList },
  dialogs: { add: addUser, details: userDetails, links: downloadPasswordLinks },
});
