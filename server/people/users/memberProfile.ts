import type { z } from 'zod';
import type { memberChange } from '../../../src/contract/members';
import type { BankAccount } from '../../../src/domain/banks';
import { fullName, inPlainWords } from '../../../src/domain/text';
import { Refusal } from '../../platform/base/refusal';
import { fromJson } from '../../platform/db/tables';
import { ownsProfile } from '../../platform/write/scope';
import { requireSecondOfficer, type Terms } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { keepOldName } from '../directory/auditNotes';
import { accountInFull, maskAccount } from '../directory/mask';
import { memberById, type MemberRow } from '../directory/members';
import { requireStanding } from '../directory/standing';
import { attachPicture } from '../files/attach';
import { searchTextOfMember } from '../members/service';
import { differences } from '../members/sharedDetails';
import { alertMember } from '../notices/members';
import { copyToUser } from './details';

/** `undefined` keeps the current value, and null removes it. */
const jsonToSave = (sent: object | null | undefined, current: string | null): string | null =>
  sent === undefined ? current : sent && JSON.stringify(sent);

const EDITS = [
  'firstName',
  'lastName',
  'phoneNumber',
  'imageFileId',
  'nextOfKin',
  'nextOfKinTwo',
  'modeOfContribution',
] as const;

const accountOf = ({ accountInfo }: MemberRow): BankAccount | null => fromJson<BankAccount>(accountInfo);

/** The whole edit waits, so the second officer is also told what else it changes. */
function termsOfAccount(before: MemberRow, after: MemberRow): Terms {
  const others = EDITS.filter((field) => before[field] !== after[field]);
  return {
    permission: 'members:update',
    summary: `Change the bank account of ${before.code} to ${maskAccount(accountOf(after)) ?? 'none'}`,
    details: {
      Member: `${fullName(before)} (${before.code})`,
      'Present Account': accountInFull(accountOf(before)),
      'New Account': accountInFull(accountOf(after)),
      ...(others.length > 0 && {
        'Also Changes': others.map((field) => inPlainWords(field.replace('imageFileId', 'picture'))).join(', '),
      }),
    },
    concerns: [before.userId],
    basis: others.map((field) => [before[field], after[field]]),
  };
}

/** The news goes to the address or the phone from before the edit, since whoever made it may hold the new one. */
function tellOfChanges(scope: WriteScope, before: MemberRow, after: MemberRow, changesAccount: boolean): void {
  const whose = `${before.code} was changed by ${ownsProfile(scope, before.id) ? 'you' : 'an officer'}`;
  if (changesAccount) {
    const news = `The bank account of ${whose}, to ${maskAccount(accountOf(after)) ?? 'none'}.`;
    alertMember(scope, before, 'Your bank account was changed', news);
  }
  if (after.phoneNumber === before.phoneNumber) return;
  const to = after.phoneNumber ? `one ending in ${after.phoneNumber.slice(-4)}` : 'none';
  alertMember(scope, before, 'Your phone number was changed', `The phone number of ${whose}, to ${to}.`);
}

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
  const after = { ...member, ...edited };
  const changesAccount = accountInFull(accountOf(after)) !== accountInFull(accountOf(member));
  if (changesAccount && !ownsProfile(scope, id)) await requireSecondOfficer(scope, () => termsOfAccount(member, after));
  await scope.db
    .updateTable('members')
    .set({ ...edited, accountNumber: accountOf(after)?.accountNumber ?? null })
    .where('id', '=', id)
    .execute();
  tellOfChanges(scope, member, after, changesAccount);
  if (member.userId !== null) await copyToUser(scope, member.userId, differences(member, details));
  const account = { from: maskAccount(accountOf(member)), to: maskAccount(accountOf(after)) };
  const renamed = await keepOldName(scope, { memberId: id }, member, details);
  scope.audit('member', id, changesAccount ? { ...renamed, account } : renamed);
  return member;
}
