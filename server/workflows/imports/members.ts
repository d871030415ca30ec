import type { z } from 'zod';
import type { importedUser } from '../../../src/contract/imports';
import { mustExist } from '../../../src/domain/mustExist';
import { signInKey } from '../../../src/domain/text';
import type { Account } from '../../people/directory/actors';
import { maskAccount } from '../../people/directory/mask';
import type { MemberRow } from '../../people/directory/members';
import { continueAfter, takeCodes } from '../../people/members/codes';
import { accountOf, detailsAfter, NO_DETAILS } from '../../people/members/edits';
import { searchTextOfMember } from '../../people/members/service';
import { mailMember } from '../../people/notices/members';
import { issuePasswordLinks } from '../../people/signIn/passwordLinks';
import { redirectsMoney, saveEdit } from '../../people/users/memberProfile';
import { searchTextOfUser } from '../../people/users/service';
import { inChunks } from '../../platform/base/sets';
import { requireSecondOfficer } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { checkSheetRows } from '../../requests/rows';
import { detailsIn, type MemberSheetRow } from './memberDetails';
import { memberRules, signInsInUse } from './memberRules';
import { termsOfImport } from './memberTerms';
import type { Update } from './memberUpdates';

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
        ...detailsAfter(NO_DETAILS, detailsIn(row).edit),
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

type Imported = z.output<typeof importedUser>;

const briefOf = ({ id, code, joinDate, approved, ...person }: MemberRow, username: string): Imported => ({
  id: mustExist(person.userId),
  username,
  firstName: person.firstName,
  lastName: person.lastName,
  emailAddress: person.emailAddress,
  phoneNumber: person.phoneNumber,
  members: [{ id, membershipCode: code, joinDate, approvedMembership: approved === 1 }],
});

async function addMembers(scope: WriteScope, rows: readonly MemberSheetRow[]): Promise<Imported[]> {
  if (rows.length === 0) return [];
  const { confirmationMailAfterApproval } = scope.cooperative.configuration.membershipConfig;
  const isMailed = ({ member }: Joined): boolean => confirmationMailAfterApproval && member.emailAddress !== null;
  return inChunks(await giveCodes(scope, rows), async (chunk) => {
    const joined = await save(scope, chunk);
    await welcome(scope, joined.filter(isMailed));
    for (const each of joined) {
      const { account, member } = each;
      // `issuePasswordLinks` has already audited the members who were mailed.
      if (!isMailed(each)) scope.audit('user', account.id);
      // Whoever sets an account has an interest in the payouts to it, which are found through the audit log.
      if (member.accountInfo)
        scope.audit('member', member.id, { account: { from: null, to: maskAccount(accountOf(member)) } });
    }
    return joined.map(({ account, member }) => briefOf(member, account.username));
  });
}

/** Each is audited, and told to the member, as an officer's edit of that profile is. */
async function updateMembers(scope: WriteScope, updates: readonly Update[]): Promise<Imported[]> {
  const changed = updates.filter(({ changes }) => changes.length > 0);
  if (changed.length > 0) {
    await scope.writeAs({ actor: scope.actor, action: 'members.update', seconded: scope.seconded }, (inner) =>
      inChunks(changed, async (chunk) => {
        for (const { before, after } of chunk) await saveEdit(inner, before, after);
        return [];
      }),
    );
  }
  return inChunks(updates, async (chunk) => {
    const ids = chunk.map(({ after }) => mustExist(after.userId));
    const users = await scope.db.selectFrom('users').select(['id', 'username']).where('id', 'in', ids).execute();
    const usernames = new Map<number | null, string>(users.map(({ id, username }) => [id, username]));
    return chunk.map(({ after }) => briefOf(after, mustExist(usernames.get(after.userId))));
  });
}

export async function importMembers(scope: WriteScope, rows: readonly MemberSheetRow[]): Promise<Imported[]> {
  const outcomes = await checkSheetRows(rows, (await memberRules(scope, rows)).admit);
  const [fresh, updates] = [rows.filter((_, at) => !outcomes[at]), outcomes.filter((update) => !!update)];
  if (fresh.length > 0 || updates.some(({ before, after }) => redirectsMoney(scope, before, after))) {
    await requireSecondOfficer(scope, () => termsOfImport(rows, fresh, updates));
  }
  const [added, updated] = [(await addMembers(scope, fresh)).values(), (await updateMembers(scope, updates)).values()];
  return outcomes.map((update) => mustExist((update ? updated : added).next().value));
}
