// The set-password links that an officer asks for on a user's behalf.
import type { PasswordLink } from '../../../src/contract/access';
import { mustExist } from '../../../src/domain/mustExist';
import { fullName, plural } from '../../../src/domain/text';
import { forbidden, Refusal } from '../../platform/base/refusal';
import { groupBy } from '../../platform/base/sets';
import { NeedsSecondOfficer } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import type { Account } from '../directory/actors';
import { profileRowsOf } from '../directory/members';
import { getAccount, usersWithCopyableLinks } from '../directory/users';
import { mailMember } from '../notices/members';
import { hasHadEnoughLinks, issuePasswordLinks, sendPasswordLink } from '../signIn/passwordLinks';
import { spendPermit } from './permits';
import { refuseIfSuperior } from './service';
import { sheetOfUsers } from './terms';

export interface CopiedLink extends PasswordLink {
  name: string;
  username: string;
  membershipCode: string;
  phoneNumber: string | null;
}

export async function resendLink(scope: WriteScope, id: number): Promise<void> {
  const account = await getAccount(scope, id);
  await refuseIfSuperior(scope, [account]);
  if (!account.active) throw new Refusal(422, `${fullName(account)} is deactivated, so a link would not work.`);
  if (!account.emailAddress) throw new Refusal(422, `${fullName(account)} has no email address to send a link to.`);
  if (await hasHadEnoughLinks(scope.db, id, scope.now)) {
    throw new Refusal(429, `${fullName(account)} has had several links in the last hour. Please try again later.`);
  }
  await sendPasswordLink(scope, account, account.emailAddress, 'An officer of your cooperative sent it to you.');
}

/** Under dual control, those of the users whose links a second officer has permitted. With none, it asks for one. */
async function permitted(scope: WriteScope, action: string, accounts: readonly Account[]): Promise<readonly Account[]> {
  const covered = scope.cooperative.configuration.dualControl ? await spendPermit(scope, action, accounts) : accounts;
  if (covered.length > 0) return covered;
  throw new NeedsSecondOfficer({
    permission: 'users:update',
    summary: `Copy the password link of ${plural(accounts.length, 'member')}`,
    sheet: sheetOfUsers(accounts),
    warnings: ['Whoever holds a link can sign in as that member.'],
    permits: accounts.map(({ id }) => id),
  });
}

async function copyLinks(scope: WriteScope, action: string, wanted: readonly Account[]): Promise<CopiedLink[]> {
  const accounts = await permitted(scope, action, wanted);
  const links = await issuePasswordLinks(scope, accounts);
  const profiles = await profileRowsOf(
    scope,
    accounts.map((account) => account.id),
  );
  const profilesOf = groupBy(profiles, (profile) => profile.userId);
  return accounts.map((account, index) => {
    const { id, username, phoneNumber } = account;
    const member = mustExist(profilesOf.get(id)?.[0]);
    mailMember(scope, member, 'An officer made a password link for you', [
      `An officer of ${scope.cooperative.name} has made a link for choosing the password of your account "${username}", to hand to you.`,
      'If you did not expect this, please tell the cooperative.',
    ]);
    return { ...mustExist(links[index]), name: fullName(account), username, membershipCode: member.code, phoneNumber };
  });
}

export async function copyLink(scope: WriteScope, id: number): Promise<PasswordLink> {
  const account = await getAccount(scope, id);
  if (!(await usersWithCopyableLinks(scope).where('id', '=', id).executeTakeFirst())) {
    throw forbidden(
      'A link can be copied only for an active member who has no password or no email address, no staff role and no profile in another cooperative.',
    );
  }
  return mustExist((await copyLinks(scope, 'passwords.copyLink', [account]))[0]);
}

export async function copyFirstLinks(scope: WriteScope): Promise<CopiedLink[]> {
  const accounts = await usersWithCopyableLinks(scope).where('passwordHash', 'is', null).orderBy('id').execute();
  if (accounts.length === 0) throw new Refusal(422, 'No member is waiting for a link to set a first password.');
  return copyLinks(scope, 'passwords.copyLinks', accounts);
}
