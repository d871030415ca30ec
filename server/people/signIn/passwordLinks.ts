import type { PasswordLink } from '../../../src/contract/access';
import type { PasswordReset } from '../../../src/contract/auth';
import { mustExist } from '../../../src/domain/mustExist';
import { hashPassword } from '../../platform/base/passwords';
import { Refusal } from '../../platform/base/refusal';
import { digest, unguessable } from '../../platform/base/secrets';
import { inChunks } from '../../platform/base/sets';
import type { Db } from '../../platform/db/tables';
import type { Runtime } from '../../platform/write/scope';
import { write, type WriteScope } from '../../platform/write/write';
import { findAccount, type Account } from '../directory/actors';
import { forgetFailures } from './failures';

const HOUR = 60 * 60 * 1000;
/** So that a stranger cannot fill a member's inbox. */
export const MOST_LINKS_AN_HOUR = 5;

export const lifetimeOf = (account: Account): { milliseconds: number; words: string } =>
  account.passwordHash ? { milliseconds: HOUR, words: 'an hour' } : { milliseconds: 14 * 24 * HOUR, words: '14 days' };

export async function issuePasswordLinks(scope: WriteScope, accounts: readonly Account[]): Promise<PasswordLink[]> {
  const issued = accounts.map((account) => ({
    code: unguessable(),
    userId: account.id,
    expiresAt: new Date(scope.now.getTime() + lifetimeOf(account).milliseconds).toISOString(),
  }));
  const createdAt = scope.now.toISOString();
  await inChunks(issued, (chunk) =>
    scope.db
      .insertInto('passwordCodes')
      .values(chunk.map(({ code, ...rest }) => ({ ...rest, codeHash: digest(code), createdAt })))
      .execute(),
  );
  for (const { id } of accounts) scope.audit('user', id);
  return issued.map(({ code, expiresAt }) => ({ link: `${scope.publicUrl}/resetpassword/${code}`, expiresAt }));
}

export const issuePasswordLink = async (scope: WriteScope, account: Account): Promise<string> =>
  mustExist((await issuePasswordLinks(scope, [account]))[0]).link;

/** The links that confirm a new e-mail address end too, since an address leads to a password link. */
export async function endPasswordLinks(db: Db, userIds: readonly number[]): Promise<void> {
  for (const table of ['passwordCodes', 'emailChanges'] as const) {
    await inChunks(userIds, (ids) => db.deleteFrom(table).where('userId', 'in', ids).execute());
  }
}

/** `why` tells the reader how the mail came to be sent. */
export async function sendPasswordLink(
  scope: WriteScope,
  account: Account,
  recipient: string,
  why: string,
): Promise<void> {
  const { link, expiresAt } = mustExist((await issuePasswordLinks(scope, [account]))[0]);
  const body = [
    `Hello ${account.firstName},`,
    `Open this link to choose a new password for the account "${account.username}":`,
    link,
    `It works once, for ${lifetimeOf(account).words}. ${why}`,
    scope.cooperative.name,
  ];
  const subject = 'Reset your password';
  scope.mail({ userId: account.id, recipient, subject, body: body.join('\n\n'), urgent: 1, expiresAt });
}

/** Sets the password, and ends every earlier token and link. */
export async function setPassword(scope: WriteScope, id: number, passwordHash: string): Promise<void> {
  await scope.db
    .updateTable('users')
    .set((user) => ({ passwordHash, tokenVersion: user('tokenVersion', '+', 1) }))
    .where('id', '=', id)
    .execute();
  await endPasswordLinks(scope.db, [id]);
  await forgetFailures(scope.db, id);
  scope.audit('user', id);
}

export async function hasHadEnoughLinks(db: Db, userId: number, now: Date): Promise<boolean> {
  const recent = await db
    .selectFrom('passwordCodes')
    .select('codeHash')
    .where('userId', '=', userId)
    .where('createdAt', '>', new Date(now.getTime() - HOUR).toISOString())
    .execute();
  return recent.length >= MOST_LINKS_AN_HOUR;
}

/** Returns the same way whether or not the account exists, so that a stranger cannot find out which accounts do. */
export async function mailPasswordLink(runtime: Runtime, identifier: string): Promise<void> {
  const account = await findAccount(runtime.database.reader, identifier);
  const recipient = account?.emailAddress;
  if (!account?.active || !recipient) return;
  // Checked before the write too, so that a flood of requests neither takes the lock nor fills the audit log.
  if (await hasHadEnoughLinks(runtime.database.reader, account.id, runtime.clock.now())) return;

  const request = { actor: null, cooperativeId: account.cooperativeId, action: 'passwords.requestLink' };
  await write(runtime, request, async (scope) => {
    if (await hasHadEnoughLinks(scope.db, account.id, scope.now)) return;
    await sendPasswordLink(scope, account, recipient, 'If you did not ask for it, ignore this mail.');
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
    await setPassword(scope, id, passwordHash);
  });
}
