import type { z } from 'zod';
import type { importedUser } from '../../../src/contract/imports';
import { mustExist } from '../../../src/domain/mustExist';
import { plural, signInKey } from '../../../src/domain/text';
import type { Account } from '../../people/directory/actors';
import type { MemberRow } from '../../people/directory/members';
import { continueAfter, takeCodes } from '../../people/members/codes';
import { searchTextOfMember } from '../../people/members/service';
import { mailMember } from '../../people/notices/members';
import { issuePasswordLinks } from '../../people/signIn/passwordLinks';
import { searchTextOfUser } from '../../people/users/service';
import { sheetOfUsers } from '../../people/users/terms';
import { inChunks } from '../../platform/base/sets';
import { requireSecondOfficer } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { checkSheetRows } from '../../requests/rows';
import { memberRules, signInsInUse, type MemberSheetRow } from './memberRules';

type Coded = MemberSheetRow & { code: string; username: string };

interface Joined {
  account: Account;
  member: MemberRow;
}

/** Gives a code to each row without one. A code may serve as the username, so one in use as a username is skipped. */
async function giveCodes(scope: WriteScope, rows: readonly MemberSheetRow[]): Promise<Coded[]> {
  const kept = rows.flatMap((row) => row.membershipCode ?? []);
  await continueAfter(scope, kept);
  const inSheet = new Set([...kept, ...rows.flatMap((row) => row.username ?? [])].map(signInKey));
  const fresh = await takeCodes(scope, rows.length - kept.length, async (codes) => {
    const taken = await signInsInUse(scope.db, 'usernameKey', codes);
    return new Set(codes.filter((code) => taken.has(signInKey(code)) || inSheet.has(signInKey(code))));
  });
  let next = 0;
  return rows.map((row) => {
    const code = row.membershipCode ?? mustExist(fresh[next++]);
    return { ...row, code, username: row.username ?? code };
  });
}

async function save({ db, cooperative, now, today }: WriteScope, rows: readonly Coded[]): Promise<Joined[]> {
  const personOf = ({ firstName, lastName, emailAddress, phoneNumber }: Coded) => ({
    cooperativeId: cooperative.id,
    firstName,
    lastName,
    emailAddress,
    phoneNumber,
  });
  const at = now.toISOString();
  const accounts = await db
    .insertInto('users')
    .values(
      rows.map((row) => ({
        ...personOf(row),
        username: row.username,
        usernameKey: signInKey(row.username),
        emailKey: row.emailAddress && signInKey(row.emailAddress),
        searchText: searchTextOfUser(row),
        verifiedAt: at,
        createdAt: at,
      })),
    )
    .returningAll()
    .execute();
  const accountOf = new Map(accounts.map((account) => [account.username, account]));
  await db
    .insertInto('userRoles')
    .values(accounts.map(({ id }) => ({ userId: id, role: 'member' as const })))
    .execute();
  const members = await db
    .insertInto('members')
    .values(
      rows.map((row) => ({
        ...personOf(row),
        userId: mustExist(accountOf.get(row.username)).id,
        code: row.code,
        joinDate: row.joinDate ?? today,
        approved: 1 as const,
        searchText: searchTextOfMember(row),
      })),
    )
    .returningAll()
    .execute();
  const memberOf = new Map(members.map((member) => [member.code, member]));
  return rows.map((row) => ({
    account: mustExist(accountOf.get(row.username)),
    member: mustExist(memberOf.get(row.code)),
  }));
}

/** Mails each member the confirmation, with a link for choosing a password, since an imported member has none. */
async function welcome(scope: WriteScope, reachable: readonly Joined[]): Promise<void> {
  const { name } = scope.cooperative;
  const links = await issuePasswordLinks(
    scope,
    reachable.map(({ account }) => account),
  );
  for (const [index, { account, member }] of reachable.entries()) {
    const { link, expiresAt } = mustExist(links[index]);
    const paragraphs = [
      `Your membership of ${name} is approved. Your membership code is ${member.code}, and your username is ${account.username}.`,
      `Choose your password within 14 days:\n${link}`,
    ];
    mailMember(scope, member, 'Your membership is approved', paragraphs, undefined, expiresAt);
  }
}

export async function importMembers(
  scope: WriteScope,
  rows: readonly MemberSheetRow[],
): Promise<z.output<typeof importedUser>[]> {
  await checkSheetRows(rows, (await memberRules(scope, rows)).admit);
  await requireSecondOfficer(scope, () => ({
    permission: 'users:update',
    summary: `Import ${plural(rows.length, 'member')}`,
    sheet: sheetOfUsers(rows.map((row) => ({ ...row, username: row.username ?? row.membershipCode }))),
    basis: rows,
  }));
  const { confirmationMailAfterApproval } = scope.cooperative.configuration.membershipConfig;
  const isMailed = ({ member }: Joined): boolean => confirmationMailAfterApproval && member.emailAddress !== null;
  return inChunks(await giveCodes(scope, rows), async (chunk) => {
    const joined = await save(scope, chunk);
    await welcome(scope, joined.filter(isMailed));
    // `issuePasswordLinks` has already audited the members who were mailed.
    for (const each of joined) if (!isMailed(each)) scope.audit('user', each.account.id);
    return joined.map(({ account: { id, username, firstName, lastName, emailAddress, phoneNumber }, member }) => ({
      id,
      username,
      firstName,
      lastName,
      emailAddress,
      phoneNumber,
      members: [{ id: member.id, membershipCode: member.code, joinDate: member.joinDate, approvedMembership: true }],
    }));
  });
}
