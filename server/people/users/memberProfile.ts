import type { z } from 'zod';
import type { memberChange } from '../../../src/contract/members';
import type { BankAccount } from '../../../src/domain/banks';
import { Refusal } from '../../platform/base/refusal';
import { fromJson } from '../../platform/db/tables';
import { ownsProfile } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { maskAccount } from '../directory/mask';
import { memberById, type MemberRow } from '../directory/members';
import { requireStanding } from '../directory/standing';
import { attachPicture } from '../files/attach';
import { differences } from '../members/likeness';
import { searchTextOfMember } from '../members/service';
import { followProfile } from './service';

/** `undefined` keeps what is there, and null removes it. */
const stored = (sent: object | null | undefined, present: string | null): string | null =>
  sent === undefined ? present : sent && JSON.stringify(sent);

const masked = (accountInfo: string | null): string | null => maskAccount(fromJson<BankAccount>(accountInfo));

/** Returns the member as they were. */
export async function updateMember(
  scope: WriteScope,
  id: number,
  change: z.output<typeof memberChange>,
): Promise<MemberRow> {
  const member = await memberById(scope, id);
  if (ownsProfile(scope, id)) requireStanding(member, ['unapproved']);
  if (member.deleted) throw new Refusal(409, `Membership ${member.code} is deleted, so it cannot be edited.`);
  const likeness = {
    firstName: change.firstName ?? member.firstName,
    lastName: change.lastName ?? member.lastName,
    phoneNumber: change.phoneNumber === undefined ? member.phoneNumber : change.phoneNumber,
    imageFileId: await attachPicture(scope, change.imageUrl, member.imageFileId),
  };
  const edited = {
    ...likeness,
    searchText: searchTextOfMember({ ...member, ...likeness }),
    accountInfo: stored(change.accountInfo, member.accountInfo),
    nextOfKin: stored(change.nextOfKin, member.nextOfKin),
    nextOfKinTwo: stored(change.nextOfKinTwo, member.nextOfKinTwo),
    modeOfContribution: stored(change.modeOfContribution, member.modeOfContribution),
  };
  await scope.db.updateTable('members').set(edited).where('id', '=', id).execute();
  if (member.userId !== null) await followProfile(scope, member.userId, differences(member, likeness));
  const account = { from: masked(member.accountInfo), to: masked(edited.accountInfo) };
  scope.audit('member', id, edited.accountInfo === member.accountInfo ? undefined : { account });
  return member;
}
