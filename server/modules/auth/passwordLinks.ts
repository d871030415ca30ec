import type { PasswordReset } from '../../../src/contract/auth';
import type { Db } from '../../db/tables';
import { Refusal } from '../../refusal';
import type { Runtime } from '../../scope';
import { digest, unguessable } from '../../secrets';
import { write, type WriteScope } from '../../write';
import { findAccount, type Account } from '../users/actors';
import { hashPassword } from './passwords';
import { forgetFailures } from './signIn';

const HOUR = 60 * 60 * 1000;
/** So that a stranger cannot fill a member's inbox. */
const MOST_LINKS_AN_HOUR = 5;

const lifetimeOf = (account: Account): { milliseconds: number; words: string } =>
  account.passwordHash ? { milliseconds: HOUR, words: 'an hour' } : { milliseconds: 14 * 24 * HOUR, words: '14 days' };

export async function issuePasswordLink(scope: WriteScope, account: Account): Promise<string> {
  const code = unguessable();
  await scope.db
    .insertInto('passwordCodes')
    .values({
      codeHash: digest(code),
      userId: account.id,
      createdAt: scope.now.toISOString(),
      expiresAt: new Date(scope.now.getTime() + lifetimeOf(account).milliseconds).toISOString(),
    })
    .execute();
  scope.audit('user', account.id);
  return `${scope.publicUrl}/resetpassword/${code}`;
}

async function hasHadEnoughLinks(db: Db, userId: number, now: Date): Promise<boolean> {
  const recent = await db
    .selectFrom('passwordCodes')
    .select('codeHash')
    .where('userId', '=', userId)
    .where('createdAt', '>', new Date(now.getTime() - HOUR).toISOString())
    .execute();
  return recent.length >= MOST_LINKS_AN_HOUR;
}

/** Ends alike whether or not there is such an account. */
export async function mailPasswordLink(runtime: Runtime, identifier: string): Promise<void> {
  const account = await findAccount(runtime.database.reader, identifier);
  const recipient = account?.emailAddress;
  if (!account?.active || !recipient) return;
  // First outside the write, so that a flood of requests neither takes the lock nor fills the audit log.
  if (await hasHadEnoughLinks(runtime.database.reader, account.id, runtime.clock.now())) return;

  const request = { actor: null, cooperativeId: account.cooperativeId, action: 'passwords.requestLink' };
  await write(runtime, request, async (scope) => {
    if (await hasHadEnoughLinks(scope.db, account.id, scope.now)) return;
    const body = [
      `Hello ${account.firstName},`,
      `Open this link to choose a new password for the account "${account.username}":`,
      await issuePasswordLink(scope, account),
      `It works once, for ${lifetimeOf(account).words}. If you did not ask for it, ignore this mail.`,
      scope.cooperative.name,
    ];
    scope.mail({ recipient, subject: 'Reset your password', body: body.join('\n\n') });
  });
}

export async function resetPassword(runtime: Runtime, reset: PasswordReset): Promise<void> {
  const accountOfCode = async (db: Db): Promise<Account> => {
    const account = await findAccount(db, reset.uniqueParameter);
    const code = await db
      .selectFrom('passwordCodes')
      .select('userId')
      .where('codeHash', '=', digest(reset.verificationCode))
      .where('expiresAt', '>', runtime.clock.now().toISOString())
      .executeTakeFirst();
    if (account?.active && account.id === code?.userId) return account;
    throw new Refusal(400, 'This link is invalid, used or expired, or it is not for that email or username.');
  };

  const { id, cooperativeId } = await accountOfCode(runtime.database.reader);
  const passwordHash = await hashPassword(reset.newPassword);
  await write(runtime, { actor: null, cooperativeId, action: 'passwords.reset' }, async (scope) => {
    await accountOfCode(scope.db);
    await scope.db
      .updateTable('users')
      .set((user) => ({ passwordHash, tokenVersion: user('tokenVersion', '+', 1) }))
      .where('id', '=', id)
      .execute();
    await scope.db.deleteFrom('passwordCodes').where('userId', '=', id).execute();
    await forgetFailures(scope.db, id);
    scope.audit('user', id);
  });
}
