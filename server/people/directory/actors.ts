// These queries run before the caller is signed in, so they take no scope.
import type { Selectable } from 'kysely';
import type { z } from 'zod';
import type { permission, role } from '../../../src/contract/users';
import type { Configuration } from '../../../src/domain/configuration';
import { EVERY_PERMISSION, isStaff, PERMISSIONS, ROLE_PERMISSIONS, type Role } from '../../../src/domain/permissions';
import { signInKey } from '../../../src/domain/text';
import { groupBy, inChunks } from '../../platform/base/sets';
import type { Db, Tables } from '../../platform/db/tables';
import type { Actor } from '../../platform/write/scope';

export type Account = Selectable<Tables['users']>;
type PermissionReply = z.output<typeof permission>;

const DESCRIPTIONS: Record<string, string> = { ...PERMISSIONS, [EVERY_PERMISSION]: 'Do everything' };

export const presentPermission = (name: string): PermissionReply => ({
  id: name,
  name,
  description: DESCRIPTIONS[name] ?? name,
  enabled: true,
});

export const presentRole = (name: Role): z.output<typeof role> => ({
  id: name,
  name,
  permissions: ROLE_PERMISSIONS[name].map(presentPermission),
});

export interface Grants {
  roles: z.output<typeof role>[];
  permissions: PermissionReply[];
}

export async function loadGrants(db: Db, userIds: readonly number[]): Promise<(userId: number) => Grants> {
  const [roles, permissions] = await Promise.all([
    inChunks(userIds, (ids) =>
      db.selectFrom('userRoles').selectAll().where('userId', 'in', ids).orderBy('role').execute(),
    ),
    inChunks(userIds, (ids) => db.selectFrom('userPermissions').selectAll().where('userId', 'in', ids).execute()),
  ]);
  const rolesOf = groupBy(roles, (row) => row.userId);
  const permissionsOf = groupBy(permissions, (row) => row.userId);
  return (userId) => ({
    roles: (rolesOf.get(userId) ?? []).map((row) => presentRole(row.role)),
    permissions: (permissionsOf.get(userId) ?? []).map((row) => presentPermission(row.permission)),
  });
}

export function findAccount(db: Db, usernameOrEmail: string): Promise<Account | undefined> {
  const key = signInKey(usernameOrEmail);
  const column = key.includes('@') ? 'emailKey' : 'usernameKey';
  return db.selectFrom('users').selectAll().where(column, '=', key).executeTakeFirst();
}

const NEEDS_SECOND_FACTOR = 'Your cooperative requires a second factor of its officers. Please set one up first.';

/** Nothing if the user is deactivated or the sign-in has ended. An officer who lacks a required factor holds no office. */
export async function findActor(db: Db, id: number, tokenVersion: number, signInId = ''): Promise<Actor | undefined> {
  const [user, grantsOf, profiles] = await Promise.all([
    db
      .selectFrom('users')
      .innerJoin('cooperatives', 'cooperatives.id', 'users.cooperativeId')
      .leftJoin('secondFactors', 'secondFactors.userId', 'users.id')
      .leftJoin('signIns', (join) => join.on('signIns.id', '=', signInId))
      .select(['cooperativeId', 'configuration', 'users.tokenVersion', 'endedAt'])
      .select(['signIns.tokenVersion as keptVersion', 'secondFactors.userId as factorOf'])
      .where('users.id', '=', id)
      .where('active', '=', 1)
      .executeTakeFirst(),
    loadGrants(db, [id]),
    db.selectFrom('members').select(['id', 'code', 'cooperativeId']).where('userId', '=', id).execute(),
  ]);
  if (!user || user.endedAt || user.tokenVersion !== (user.keptVersion ?? tokenVersion)) return undefined;

  const actor = { id, cooperativeId: user.cooperativeId, ...grantsOf(id), profiles };
  if (user.factorOf !== null || !isStaff(actor)) return actor;
  if (!(JSON.parse(user.configuration) as Partial<Configuration>).requireSecondFactor) return actor;
  const roles = actor.roles.filter(({ name }) => name === 'member');
  return { ...actor, roles, permissions: [], whyBarred: NEEDS_SECOND_FACTOR };
}

export async function withSecondFactor(db: Db, userIds: readonly number[]): Promise<Set<number>> {
  const rows = await inChunks(userIds, (ids) =>
    db.selectFrom('secondFactors').select('userId').where('userId', 'in', ids).execute(),
  );
  return new Set(rows.map((row) => row.userId));
}
