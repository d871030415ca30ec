// Turning a user's second factor on and off. `signIn.ts` asks for its codes.
import type { FactorSetUp, SecondFactor } from '../../../src/contract/security';
import { isStaff } from '../../../src/domain/permissions';
import { forbidden, Refusal, refuseField } from '../../platform/base/refusal';
import type { Db } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { loadGrants, type Account } from '../directory/actors';
import { alertUser } from '../notices/users';
import { markUsed, matchAppCode, newRecoveryCodes, recoveryHashOf } from './codes';
import { forgetWrongCodes } from './failures';
import { endSignIns } from './signIns';
import type { SignIn } from './tokens';

export interface Factor {
  userId: number;
  secret: string;
  /** Of all the recovery codes, used or not. */
  recoveryHashes: string[];
}

export async function findFactor(db: Db, userId: number): Promise<Factor | undefined> {
  const row = await db.selectFrom('secondFactors').selectAll().where('userId', '=', userId).executeTakeFirst();
  return row && { ...row, recoveryHashes: JSON.parse(row.recoveryHashes) as string[] };
}

const isRequiredOf = async ({ db, cooperative }: Scope, userId: number): Promise<boolean> =>
  cooperative.configuration.requireSecondFactor && isStaff((await loadGrants(db, [userId]))(userId));

export async function describeFactor(scope: Scope, userId: number): Promise<SecondFactor> {
  const [factor, required, used] = await Promise.all([
    findFactor(scope.db, userId),
    isRequiredOf(scope, userId),
    scope.db.selectFrom('usedCodes').select('codeHash').where('userId', '=', userId).execute(),
  ]);
  const left = factor?.recoveryHashes.filter((hash) => !used.some(({ codeHash }) => codeHash === hash));
  return { enabled: factor !== undefined, required, recoveryCodesLeft: left?.length ?? 0 };
}

const forgetUsedRecoveryCodes = (db: Db, userId: number): Promise<unknown> =>
  db.deleteFrom('usedCodes').where('userId', '=', userId).where('expiresAt', 'is', null).execute();

/** Stores the secret with new recovery codes, and returns those. */
async function saveFactor(scope: WriteScope, userId: number, secret: string): Promise<string[]> {
  const codes = newRecoveryCodes();
  const factor = { secret, recoveryHashes: JSON.stringify(codes.map(recoveryHashOf)) };
  await scope.db
    .insertInto('secondFactors')
    .values({ userId, ...factor })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(factor))
    .execute();
  await forgetUsedRecoveryCodes(scope.db, userId);
  scope.audit('user', userId);
  return codes;
}

/** It replaces any earlier factor, which is how an officer who may not turn theirs off moves to a new phone. */
export async function turnOn(
  scope: WriteScope,
  account: Account,
  { secret, code }: FactorSetUp,
  present: SignIn,
): Promise<string[]> {
  const { id, username } = account;
  const earlier = await findFactor(scope.db, id);
  // The same request again, after a lost reply: its code is stale by now, and its recovery codes were never seen.
  if (earlier?.secret === secret) return saveFactor(scope, id, secret);

  const used = matchAppCode(secret, code, scope.now);
  if (!used) throw refuseField(422, 'code', "That is not the app's code. Check that your phone's clock is right.");
  await markUsed(scope.db, id, used);
  await forgetWrongCodes(scope.db, id);
  await endSignIns(scope.db, id, present);
  const what = earlier ? 'moved to another app' : 'turned on';
  await alertUser(
    scope,
    account,
    `Your second factor was ${what}`,
    `The second factor of your account "${username}" was ${what}.`,
  );
  return saveFactor(scope, id, secret);
}

export async function renewRecoveryCodes(scope: WriteScope, account: Account): Promise<string[]> {
  const factor = await findFactor(scope.db, account.id);
  if (!factor) throw new Refusal(409, 'You have no second factor.');
  const news = `New recovery codes were made for your account "${account.username}". The old ones no longer work.`;
  await alertUser(scope, account, 'You have new recovery codes', news);
  return saveFactor(scope, account.id, factor.secret);
}

export async function removeFactor(scope: WriteScope, account: Account): Promise<void> {
  const { id, username } = account;
  const { numDeletedRows } = await scope.db.deleteFrom('secondFactors').where('userId', '=', id).executeTakeFirst();
  scope.audit('user', id);
  if (numDeletedRows === 0n) return;
  await forgetUsedRecoveryCodes(scope.db, id);
  const news = `The second factor of your account "${username}" was turned off. Your password alone now signs you in.`;
  await alertUser(scope, account, 'Your second factor was turned off', news);
}

export async function turnOff(scope: WriteScope, account: Account): Promise<void> {
  if (await isRequiredOf(scope, account.id)) {
    throw forbidden('Your cooperative requires a second factor of its officers, so yours cannot be turned off.');
  }
  await removeFactor(scope, account);
}
