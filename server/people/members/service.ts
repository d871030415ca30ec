import { mustExist } from '../../../src/domain/mustExist';
import { inChunks } from '../../platform/base/sets';
import { searchTextOf } from '../../platform/db/paging';
import type { WriteScope } from '../../platform/write/write';
import type { MemberRow } from '../directory/members';
import { mailMember } from '../notices/members';
import { takeCodes } from './codes';

type Person = Pick<MemberRow, 'firstName' | 'lastName' | 'emailAddress' | 'phoneNumber'>;

export const searchTextOfMember = (member: Person & { code: string; staffNumber?: string | null }): string =>
  searchTextOf(
    member.firstName,
    member.lastName,
    member.code,
    member.emailAddress,
    member.phoneNumber,
    member.staffNumber ?? null,
  );

export async function openMembership(scope: WriteScope, userId: number, person: Person): Promise<MemberRow> {
  const code = mustExist((await takeCodes(scope, 1))[0]);
  return scope.db
    .insertInto('members')
    .values({
      ...person,
      cooperativeId: scope.cooperative.id,
      userId,
      code,
      joinDate: scope.today,
      searchText: searchTextOfMember({ ...person, code }),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function approve(scope: WriteScope, members: readonly MemberRow[]): Promise<void> {
  const { name, configuration } = scope.cooperative;
  const waiting = members.filter((member) => !member.approved);
  await inChunks(
    waiting.map((member) => member.id),
    (ids) => scope.db.updateTable('members').set({ approved: 1 }).where('id', 'in', ids).execute(),
  );
  for (const member of waiting) {
    if (member.closed || !configuration.membershipConfig.confirmationMailAfterApproval) continue;
    mailMember(
      scope,
      member,
      'Your membership is approved',
      [
        `Your membership of ${name} is approved. Your membership code is ${member.code}.`,
        `Log in to set your monthly mandate and start saving:\n${scope.publicUrl}`,
      ],
      { page: 'mandates' },
    );
  }
}
