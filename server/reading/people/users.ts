import { sql } from 'kysely';
import type { z } from 'zod';
import type { Page } from '../../../src/contract/paging';
import type { user, usersQuery } from '../../../src/contract/users';
import { mustExist } from '../../../src/domain/mustExist';
import { holdsRole, STAFF_ROLES } from '../../../src/domain/permissions';
import { loadGrants, withSecondFactor, type Account } from '../../people/directory/actors';
import { hasCodeWith } from '../../people/directory/known';
import { getAccount, getAccounts, holdersOf, usersOf, usersWithCopyableLinks } from '../../people/directory/users';
import { fileUrl } from '../../people/files/attach';
import { inChunks } from '../../platform/base/sets';
import { matches, paginate, statusOrSearch, type Paging } from '../../platform/db/paging';
import { flag } from '../../platform/db/tables';
import { officerCan, type Scope } from '../../platform/write/scope';
import { profilesOf } from './members';

type UserReply = z.output<typeof user>;

async function presentUsers(scope: Scope, rows: readonly Account[]): Promise<UserReply[]> {
  const ids = rows.map((row) => row.id);
  const [grantsOf, membersOf, withLinks, withFactor] = await Promise.all([
    loadGrants(scope.db, ids),
    profilesOf(scope, ids),
    inChunks(ids, (chunk) => usersWithCopyableLinks(scope).where('id', 'in', chunk).execute()),
    withSecondFactor(scope.db, ids),
  ]);
  const copyable = new Set(withLinks.map((row) => row.id));
  return rows.map((row) => ({
    id: row.id,
    username: row.username,
    firstName: row.firstName,
    lastName: row.lastName,
    emailAddress: row.emailAddress,
    email: row.emailAddress,
    phoneNumber: row.phoneNumber,
    imageUrl: fileUrl(scope, row.imageFileId),
    active: row.active === 1,
    verified: row.verifiedAt !== null,
    hasPassword: row.passwordHash !== null,
    hasSecondFactor: withFactor.has(row.id),
    linkCopyable: copyable.has(row.id),
    ...(officerCan(scope, 'users:update') && { emailVerificationCode: row.verifiedAt ? null : row.verificationCode }),
    turnedDownFor: row.turnedDownFor ?? undefined,
    createdAt: row.createdAt,
    ...grantsOf(row.id),
    members: membersOf.get(row.id) ?? [],
    configuration: { ...scope.cooperative.configuration, timeZone: scope.cooperative.timeZone },
  }));
}

export const getUser = async (scope: Scope, id: number): Promise<UserReply> =>
  mustExist((await presentUsers(scope, [await getAccount(scope, id)]))[0]);

const listedUsers = (scope: Scope) =>
  usersOf(scope).$if(!holdsRole(scope.actor, 'superadmin'), (users) =>
    users.where('id', 'not in', holdersOf(scope, ['superadmin'])),
  );

const SORTS = {
  firstName: 'searchText',
  emailAddress: 'emailKey',
  phoneNumber: 'phoneNumber',
  username: 'usernameKey',
} as const;

export function pageOfUsers(scope: Scope, query: z.output<typeof usersQuery>): Promise<Page<UserReply>> {
  const { search, status } = statusOrSearch(['ACTIVE', 'INACTIVE'], query);
  let users = listedUsers(scope);
  // Nearly every user is a member, and it is quicker to look each one up than to list them all first.
  if (query.role === 'member')
    users = users.where(sql<boolean>`exists (select 1 from user_roles where user_id = users.id and role = 'member')`);
  else if (query.role)
    users = users.where('id', 'in', holdersOf(scope, query.role === 'staff' ? STAFF_ROLES : [query.role]));
  if (status) users = users.where('active', '=', flag(status === 'ACTIVE'));
  if (search) {
    const inCode = (word: string) => hasCodeWith(scope, 'users.id', word);
    users = users.where(matches(search, ['users.searchText', inCode]));
  }
  const sorted = users.orderBy(SORTS[query.sort], (order) => order.asc().nullsLast()).orderBy('id');
  return paginate(sorted, query, (rows) => presentUsers(scope, rows));
}

/** Leaves out the viewer, who may not verify themselves, and anyone whose every membership here is closed. */
export function unverifiedIn(scope: Scope) {
  const isOpen = sql<boolean>`coalesce((select min(closed) from members
    where user_id = users.id and members.cooperative_id = users.cooperative_id), 0) = 0`;
  const waiting = listedUsers(scope).where('verifiedAt', 'is', null).where('active', '=', 1).where(isOpen);
  return waiting.where('id', '<>', mustExist(scope.actor).id).orderBy('id');
}

export const unverifiedUsers = async (scope: Scope): Promise<UserReply[]> =>
  presentUsers(scope, await unverifiedIn(scope).execute());

export function pageOfTurnedDown(scope: Scope, query: Paging & { search?: string }): Promise<Page<UserReply>> {
  let users = listedUsers(scope).where('verifiedAt', 'is', null).where('turnedDownFor', 'is not', null);
  if (query.search) users = users.where(matches(query.search, ['users.searchText']));
  return paginate(users.orderBy('id', 'desc'), query, (rows) => presentUsers(scope, rows));
}

/** The users are returned in the order of `ids`. */
export const getUsers = async (scope: Scope, ids: readonly number[]): Promise<UserReply[]> =>
  presentUsers(scope, await getAccounts(scope, ids));
