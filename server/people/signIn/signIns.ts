// The record of who is signed in where, and the ways to end a sign-in.
import Bowser from 'bowser';
import type { SignInRecord } from '../../../src/contract/security';
import { notFound } from '../../platform/base/refusal';
import type { Db } from '../../platform/db/tables';
import type { Runtime, Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { storeSoon } from './backlog';
import type { SignIn } from './tokens';

const MOST_LISTED = 50;
const LONGEST_USER_AGENT = 300;

/** Such as "Chrome on Android". Only names that the parser knows are kept, so a caller cannot choose the words. */
function deviceOf(userAgent: string | undefined): string | null {
  if (!userAgent) return null;
  const { browser, os } = Bowser.parse(userAgent.slice(0, LONGEST_USER_AGENT));
  const known = Object.values(Bowser.BROWSER_MAP).find((name) => name === browser.name);
  return [known, os.name].filter(Boolean).join(' on ') || null;
}

export async function recordSignIn(
  { database }: Runtime,
  signIn: SignIn,
  { address, userAgent }: { address: string; userAgent: string | undefined },
): Promise<void> {
  const row = { ...signIn, address, device: deviceOf(userAgent) };
  await storeSoon(database, signIn.id, (tx) =>
    tx
      .insertInto('signIns')
      .values(row)
      // A logout may have been stored first.
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ address, device: row.device }))
      .execute(),
  );
}

/** A token of the first release has no row until it needs one. */
async function amend(db: Db, signIn: SignIn, change: { endedAt: string } | { tokenVersion: number }): Promise<void> {
  await db
    .insertInto('signIns')
    .values({ ...signIn, ...change })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(change))
    .execute();
}

export const logOut = ({ database, clock }: Runtime, signIn: SignIn): Promise<void> =>
  amend(database.writer, signIn, { endedAt: clock.now().toISOString() });

const liveSignInsOf = ({ db, now }: Scope, userId: number) =>
  db
    .selectFrom('signIns')
    .select(['id', 'device', 'address', 'startedAt', 'expiresAt'])
    .where('userId', '=', userId)
    .where('endedAt', 'is', null)
    .where('expiresAt', '>', now.toISOString())
    .where('tokenVersion', '=', db.selectFrom('users').select('tokenVersion').where('id', '=', userId));

/** The present one, and then the latest of the others. */
export async function listSignIns(scope: Scope, present: SignIn): Promise<SignInRecord[]> {
  const { id, userId, startedAt, expiresAt } = present;
  const live = liveSignInsOf(scope, userId);
  const [own = { id, device: null, address: null, startedAt, expiresAt }, others] = await Promise.all([
    live.where('id', '=', id).executeTakeFirst(),
    live.where('id', '<>', id).orderBy('startedAt', 'desc').orderBy('id').limit(MOST_LISTED).execute(),
  ]);
  return [own, ...others].map((row) => ({ ...row, current: row.id === id }));
}

/** Ending one that has already ended is no fault, since a lost reply leads to that. */
export async function endSignIn(scope: WriteScope, userId: number, id: string): Promise<void> {
  const { numUpdatedRows } = await scope.db
    .updateTable('signIns')
    .set({ endedAt: scope.now.toISOString() })
    .where((row) => row.and({ id, userId }))
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw notFound('The sign-in');
  scope.audit('user', userId);
}

/** Ends every token of the user, on record or not, but for that of `kept`. */
export async function endSignIns(db: Db, userId: number, kept?: SignIn): Promise<void> {
  const { tokenVersion } = await db
    .updateTable('users')
    .set((user) => ({ tokenVersion: user('tokenVersion', '+', 1) }))
    .where('id', '=', userId)
    .returning('tokenVersion')
    .executeTakeFirstOrThrow();
  if (kept) await amend(db, kept, { tokenVersion });
}
