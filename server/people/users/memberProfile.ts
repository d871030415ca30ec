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
import { searchTextOfMember } from '../members/service';
import { differences } from '../members/sharedDetails';
import { copyToUser } from './details';

/** `undefined` keeps the current value, and null removes it. */
const jsonToSave = (sent: object | null | undefined, current: string | null): string | null =>
  sent === undefined ? current : sent && JSON.stringify(sent);

const masked = (accountInfo: string | null): string | null => maskAccount(fromJson<BankAccount>(accountInfo));

/** Returns the member's row from before the edit. */
export async function updateMember(
  scope: WriteScope,
  id: number,
  change: z.output<typeof memberChange>,
): Promise<MemberRow> {
  const member = await memberById(scope, id);
  if (ownsProfile(scope, id)) requireStanding(member, ['unapproved']);
  if (member.deleted) throw new Refusal(409, `Membership ${member.code} is deleted, so it cannot be edited.`);
  const details = {
    firstName: change.firstName ?? member.firstName,
    lastName: change.lastName ?? member.lastName,
    phoneNumber: change.phoneNumber === undefined ? member.phoneNumber : change.phoneNumber,
    imageFileId: await attachPicture(scope, change.imageUrl, member.imageFileId),
  };
  const edited = {
    ...details,
    searchText: searchTextOfMember({ ...member, ...details }),
    accountInfo: jsonToSave(change.accountInfo, member.accountInfo),
    nextOfKin: jsonToSave(change.nextOfKin, member.nextOfKin),
    nextOfKinTwo: jsonToSave(change.nextOfKinTwo, member.nextOfKinTwo),
    modeOfContribution: jsonToSave(change.modeOfContribution, member.modeOfContribution),
  };
  await scope.db.updateTable('members').set(edited).where('id', '=', id).execute();
  if (member.userId !== null) await copyToUser(scope, member.userId, differences(member, details));
  const account = { from: masked(member.accountInfo), to: masked(edited.accountInfo) };
  scope.audit('member', id, edited.accountInfo === member.accountInfo ? undefined : { account });
  return member;
}
