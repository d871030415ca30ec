import { code } from '../../../src/contract/fields';
import { LIMITS } from '../../../src/domain/limits';
import { canAsOfficer, holdsRole, isStaff, type Permission } from '../../../src/domain/permissions';
import { forbidden, Refusal } from '../base/refusal';
import type { Db } from '../db/tables';
import type { Actor } from '../write/scope';

/** Who may call a route. Every route declares one. */
export interface Access<Input> {
  /** For the OpenAPI document. */
  description: string;
  /** Asked before the body is read, so that someone with no business here costs nothing. */
  mayAsk(actor: Actor): boolean;
  /** Whether the caller may name other people, and so has use for a bulk route's larger body. Without it, yes. */
  mayActForOthers?(actor: Actor): boolean;
  /** Asked before the body is validated, so it can be anything. It refuses what `admit` would plainly refuse. */
  screen?(actor: Actor, body: unknown): void;
  /** Lets the caller in, to the cooperative whose id it returns, or refuses. */
  admit(actor: Actor, input: Input, db: Db): Promise<number>;
}

const holdsAny = (actor: Actor, permissions: readonly Permission[]): boolean =>
  permissions.some((permission) => canAsOfficer(actor, permission));

const toOwnCooperative = (actor: Actor): Promise<number> => Promise.resolve(actor.cooperativeId);

export const signedIn: Access<unknown> = { description: 'Any user', mayAsk: () => true, admit: toOwnCooperative };

export const anyStaff: Access<unknown> = { description: 'Any staff', mayAsk: isStaff, admit: toOwnCooperative };

export const superadminOnly: Access<unknown> = {
  description: 'A superadmin',
  mayAsk: (actor) => holdsRole(actor, 'superadmin'),
  admit: toOwnCooperative,
};

export const staffWith = (...permissions: Permission[]): Access<unknown> => ({
  description: `Staff with ${permissions.join(' or ')}`,
  mayAsk: (actor) => holdsAny(actor, permissions),
  admit: toOwnCooperative,
});

export const selfOrStaffWith = (...permissions: Permission[]): Access<{ params: { id: number } }> => ({
  description: `That user, or staff with ${permissions.join(' or ')}`,
  mayAsk: () => true,
  admit: (actor, { params }) =>
    actor.id === params.id || holdsAny(actor, permissions) ? toOwnCooperative(actor) : Promise.reject(forbidden()),
});

/** Names the members whose records the call touches. */
type CodesOf<Input> = (input: Input, db: Db) => string[] | Promise<string[]>;

/** One field of a body that has not been validated. */
export const fieldOf = (body: unknown, name: string): unknown => (Object(body) as Record<string, unknown>)[name];

function requireOwnRows(actor: Actor, rows: readonly unknown[]): void {
  for (const row of rows) {
    const named = code.safeParse(fieldOf(row, 'membershipCode')).data;
    if (named && !actor.profiles.some((profile) => profile.code === named)) throw forbidden();
  }
}

/** A member is let into their profile's cooperative. */
export const ownerOrStaffWith = <Input>(
  permissions: readonly Permission[],
  codesOf: CodesOf<Input>,
): Access<Input> => ({
  description: `The member concerned, or staff with ${permissions.join(' or ')}`,
  mayAsk: () => true,
  mayActForOthers: (actor) => holdsAny(actor, permissions),
  screen(actor, body) {
    if (!Array.isArray(body) || holdsAny(actor, permissions)) return;
    requireOwnRows(actor, body.slice(0, LIMITS.pendingRecords));
    if (body.length > LIMITS.pendingRecords) {
      throw new Refusal(422, `A member's list takes at most ${LIMITS.pendingRecords} rows.`);
    }
  },
  async admit(actor, input, db) {
    const codes = await codesOf(input, db);
    const profiles = codes.map((named) => actor.profiles.find((profile) => profile.code === named));
    const home = profiles[0]?.cooperativeId;
    if (home !== undefined && profiles.every((profile) => profile?.cooperativeId === home)) return home;
    if (holdsAny(actor, permissions)) return actor.cooperativeId;
    throw forbidden();
  },
});

export const thatMemberOrStaffWith = (...permissions: Permission[]): Access<{ params: { membershipCode: string } }> =>
  ownerOrStaffWith(permissions, ({ params }) => [params.membershipCode]);

export const memberInBodyOrStaffWith = (
  ...permissions: Permission[]
): Access<{ body: { membershipCode: string } }> => ({
  ...ownerOrStaffWith(permissions, ({ body }) => [body.membershipCode]),
  screen(actor, body) {
    if (!holdsAny(actor, permissions)) requireOwnRows(actor, [body]);
  },
});

export const ownerOnly = <Input>(codesOf: CodesOf<Input>): Access<Input> => ({
  ...ownerOrStaffWith([], codesOf),
  description: 'The member concerned',
});
