// An e-mail address changes only when the link that was mailed to the new one is used.
import { isStaff } from '../../../src/domain/permissions';
import { fullName, signInKey } from '../../../src/domain/text';
import { forbidden, Refusal, refuseField } from '../../platform/base/refusal';
import { digest, unguessable } from '../../platform/base/secrets';
import { flag, type Db } from '../../platform/db/tables';
import type { Runtime, Scope } from '../../platform/write/scope';
import { requireSecondOfficer } from '../../platform/write/secondOfficer';
import { write, type WriteScope } from '../../platform/write/write';
import { findAccount, loadGrants, type Account } from '../directory/actors';
import { profileRowsOf } from '../directory/members';
import { getAccount } from '../directory/users';
import { searchTextOfMember } from '../members/service';
import { alertUser } from '../notices/users';
import { MOST_LINKS_AN_HOUR } from '../signIn/passwordLinks';
import { searchTextOfUser } from './service';

const HOUR = 60 * 60 * 1000;

export interface LinkSent {
  expiresAt: string;
}

const profilesAnywhere = (db: Db, userId: number) =>
  db.selectFrom('members').selectAll().where('userId', '=', userId).execute();

/** Whoever reads the address can choose the password, so an officer's reach stops at their own ordinary members. */
async function isWithinOfficersReach({ db, cooperative }: Scope, userId: number): Promise<boolean> {
  const profiles = await profilesAnywhere(db, userId);
  const isOfficer = isStaff((await loadGrants(db, [userId]))(userId));
  return !isOfficer && profiles.every(({ cooperativeId }) => cooperativeId === cooperative.id);
}

async function refuseIfTaken(db: Db, userId: number, emailAddress: string): Promise<void> {
  const holder = await findAccount(db, emailAddress);
  if (!holder || holder.id === userId) return;
  throw refuseField(409, 'emailAddress', `The email address ${emailAddress} is already in use.`);
}

async function refuseIfUnfit(db: Db, account: Account, emailAddress: string): Promise<void> {
  if (emailAddress !== account.emailAddress) return refuseIfTaken(db, account.id, emailAddress);
  throw refuseField(422, 'emailAddress', 'That is already the email address of this account.');
}

/** Mails the link to the new address, and ends any earlier one. */
async function sendLink(
  scope: WriteScope,
  account: Account,
  emailAddress: string,
  byOfficer: boolean,
): Promise<LinkSent> {
  const { db, now, cooperative } = scope;
  const { id: userId, firstName, username } = account;
  const hoursOn = (hours: number): string => new Date(now.getTime() + hours * HOUR).toISOString();
  const recent = await db
    .selectFrom('emailChanges')
    .select('codeHash')
    .where('userId', '=', userId)
    .where('createdAt', '>', hoursOn(-1))
    .execute();
  if (recent.length >= MOST_LINKS_AN_HOUR) {
    throw new Refusal(429, 'Several links have been sent for this account in the last hour. Please try again later.');
  }

  const [code, createdAt, expiresAt] = [unguessable(), hoursOn(0), hoursOn(24)];
  await db
    .updateTable('emailChanges')
    .set({ expiresAt: createdAt })
    .where('userId', '=', userId)
    .where('expiresAt', '>', createdAt)
    .execute();
  await db
    .insertInto('emailChanges')
    .values({ codeHash: digest(code), userId, emailAddress, byOfficer: flag(byOfficer), createdAt, expiresAt })
    .execute();
  const body = [
    `Hello ${firstName},`,
    `Open this link to make this the email address of the account "${username}":`,
    `${scope.publicUrl}/confirmemail/${code}`,
    'It works for 24 hours. If that is not your account, ignore this mail.',
    cooperative.name,
  ];
  const [member] = await profileRowsOf(scope, [userId]);
  scope.mail({
    memberId: member?.id,
    userId,
    urgent: 1,
    expiresAt,
    recipient: emailAddress,
    subject: 'Confirm your email address',
    body: body.join('\n\n'),
  });
  scope.audit('user', userId);
  return { expiresAt };
}

export async function changeOwnEmail(scope: WriteScope, account: Account, emailAddress: string): Promise<LinkSent> {
  await refuseIfUnfit(scope.db, account, emailAddress);
  return sendLink(scope, account, emailAddress, false);
}

/** The member is told at once, while they can still stop it. */
export async function changeMembersEmail(scope: WriteScope, userId: number, emailAddress: string): Promise<LinkSent> {
  const account = await getAccount(scope, userId);
  if (!(await isWithinOfficersReach(scope, userId))) {
    throw forbidden('Staff, and users with a profile in another cooperative, must change their own email address.');
  }
  if (!account.active) throw new Refusal(422, `${fullName(account)} is deactivated, so a link would not work.`);
  await refuseIfUnfit(scope.db, account, emailAddress);
  await requireSecondOfficer(scope, async () => ({
    permission: 'users:update',
    summary: `Change the email address of ${(await profileRowsOf(scope, [userId]))[0]?.code ?? 'a user'}`,
    details: {
      Member: `${fullName(account)} (${account.username})`,
      'Present Address': account.emailAddress ?? 'None',
      'New Address': emailAddress,
    },
    warnings: ['Whoever reads the new address can choose the password, and sign in as this member.'],
    concerns: [userId],
  }));
  const sent = await sendLink(scope, account, emailAddress, true);
  const news = `An officer asked to change your email address to ${emailAddress}. Changing your password stops it.`;
  await alertUser(scope, account, 'An officer asked to change your email address', news);
  return sent;
}

async function saveAddress({ db }: WriteScope, account: Account, emailAddress: string): Promise<void> {
  await db
    .updateTable('users')
    .set({
      emailAddress,
      emailKey: signInKey(emailAddress),
      searchText: searchTextOfUser({ ...account, emailAddress }),
    })
    .where('id', '=', account.id)
    .execute();
  for (const member of await profilesAnywhere(db, account.id)) {
    await db
      .updateTable('members')
      .set({ emailAddress, searchText: searchTextOfMember({ ...member, emailAddress }) })
      .where((row) => row.and({ id: member.id, userId: account.id }))
      .execute();
  }
  // They went to the old address, or into an officer's hands.
  await db.deleteFrom('passwordCodes').where('userId', '=', account.id).execute();
}

const deadLink = (): Refusal => new Refusal(400, 'This link is invalid or expired, or a newer one has replaced it.');

/** Following the link again changes nothing and is no fault, since a lost reply leads to that. */
export async function confirmEmail(runtime: Runtime, code: string): Promise<void> {
  const changeIn = async (db: Db) => {
    const change = await db
      .selectFrom('emailChanges')
      .innerJoin('users', 'users.id', 'emailChanges.userId')
      .select(['userId', 'cooperativeId', 'byOfficer', 'emailChanges.emailAddress', 'users.emailAddress as present'])
      .where('codeHash', '=', digest(code))
      .where('expiresAt', '>', runtime.clock.now().toISOString())
      .where('active', '=', 1)
      .executeTakeFirst();
    if (!change) throw deadLink();
    return change.emailAddress === change.present ? undefined : change;
  };

  const asked = await changeIn(runtime.database.reader);
  if (!asked) return;
  const request = { actor: null, cooperativeId: asked.cooperativeId, action: 'users.confirmEmail' };
  await write(runtime, request, async (scope) => {
    const { userId, emailAddress, byOfficer } = asked;
    scope.audit('user', userId);
    if (!(await changeIn(scope.db))) return;
    if (byOfficer && !(await isWithinOfficersReach(scope, userId))) throw deadLink();
    await refuseIfTaken(scope.db, userId, emailAddress);
    const account = await getAccount(scope, userId);
    // Before the change, so that it goes to the old address or the phone.
    const news = `The email address of your account "${account.username}" is now ${emailAddress}.`;
    await alertUser(scope, account, 'Your email address was changed', news);
    await saveAddress(scope, account, emailAddress);
  });
}
