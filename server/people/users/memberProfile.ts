import type { z } from 'zod';
import type { memberChange } from '../../../src/contract/members';
import { fullName, inPlainWords } from '../../../src/domain/text';
import { Refusal, refuseField } from '../../platform/base/refusal';
import { officerCan, ownsProfile, type Scope } from '../../platform/write/scope';
import { requireSecondOfficer, type Terms } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { keepOldName } from '../directory/auditNotes';
import { accountInFull, maskAccount } from '../directory/mask';
import { findByStaffNumbers, memberById, type MemberRow } from '../directory/members';
import { requireStanding } from '../directory/standing';
import { attachPicture } from '../files/attach';
import { accountOf, detailsAfter, memberAfter } from '../members/edits';
import { searchTextOfMember } from '../members/service';
import { differences } from '../members/sharedDetails';
import { alertMember } from '../notices/members';
import { copyToUser } from './details';

const EDITS = [
  'firstName',
  'lastName',
  'phoneNumber',
  'imageFileId',
  'nextOfKin',
  'nextOfKinTwo',
  'modeOfContribution',
  'staffNumber',
  'department',
  'address',
  'offPayroll',
] as const;

const changesAccount = (before: MemberRow, after: MemberRow): boolean =>
  accountInFull(accountOf(after)) !== accountInFull(accountOf(before));

/** Payroll's money follows the staff number, so taking one from a member could send their deduction to another. */
const replacesStaffNumber = (before: MemberRow, after: MemberRow): boolean =>
  before.staffKey !== null && before.staffKey !== after.staffKey;

/** Whether dual control leaves this edit to a second officer. */
export const redirectsMoney = (scope: Scope, before: MemberRow, after: MemberRow): boolean =>
  (changesAccount(before, after) && !ownsProfile(scope, before.id)) || replacesStaffNumber(before, after);

/** The whole edit waits, so the second officer is also told what else it changes. */
function termsOf(before: MemberRow, after: MemberRow): Terms {
  const others = EDITS.filter((field) => before[field] !== after[field]);
  const isAccount = changesAccount(before, after);
  const besides = others.filter((field) => field !== 'staffNumber');
  return {
    permission: 'members:update',
    summary: isAccount
      ? `Change the bank account of ${before.code} to ${maskAccount(accountOf(after)) ?? 'none'}`
      : `Change the staff number of ${before.code}`,
    details: {
      Member: `${fullName(before)} (${before.code})`,
      ...(isAccount && {
        'Present Account': accountInFull(accountOf(before)),
        'New Account': accountInFull(accountOf(after)),
      }),
      ...(others.includes('staffNumber') && {
        'Present Staff Number': before.staffNumber ?? 'None',
        'New Staff Number': after.staffNumber ?? 'None',
      }),
      ...(besides.length > 0 && {
        'Also Changes': besides.map((field) => inPlainWords(field.replace('imageFileId', 'picture'))).join(', '),
      }),
    },
    concerns: [before.userId],
    basis: others.map((field) => [before[field], after[field]]),
  };
}

/** The news goes to the address or the phone from before the edit, since whoever made it may hold the new one. */
function tellOfChanges(scope: WriteScope, before: MemberRow, after: MemberRow): void {
  const whose = `${before.code} was changed by ${ownsProfile(scope, before.id) ? 'you' : 'an officer'}`;
  if (changesAccount(before, after)) {
    const news = `The bank account of ${whose}, to ${maskAccount(accountOf(after)) ?? 'none'}.`;
    alertMember(scope, before, 'Your bank account was changed', news);
  }
  if (replacesStaffNumber(before, after)) {
    alertMember(
      scope,
      before,
      'Your staff number was changed',
      `The staff number of ${whose}, to ${after.staffNumber ?? 'none'}.`,
    );
  }
  if (after.phoneNumber === before.phoneNumber) return;
  const to = after.phoneNumber ? `one ending in ${after.phoneNumber.slice(-4)}` : 'none';
  alertMember(scope, before, 'Your phone number was changed', `The phone number of ${whose}, to ${to}.`);
}

/** The audit log outlives an erasure, so it keeps only the end of a staff number. */
const masked = ({ staffNumber }: MemberRow): string | null => staffNumber && `…${staffNumber.slice(-2)}`;

export function requireEditable(scope: Scope, member: MemberRow): void {
  if (ownsProfile(scope, member.id)) requireStanding(member, ['unapproved']);
  if (member.deleted) throw new Refusal(409, `Membership ${member.code} is deleted, so it cannot be edited.`);
}

export const staffNumberInUse = ({ code, staffNumber }: MemberRow): Refusal =>
  refuseField(409, 'staffNumber', `The staff number ${staffNumber} belongs to ${code}.`);

/** Saves an edit that is allowed, tells the member, and audits it. */
export async function saveEdit(scope: WriteScope, before: MemberRow, after: MemberRow): Promise<void> {
  const { firstName, lastName, phoneNumber, imageFileId } = after;
  const shared = { firstName, lastName, phoneNumber, imageFileId };
  await scope.db
    .updateTable('members')
    .set({ ...shared, ...detailsAfter(after, {}), searchText: searchTextOfMember(after) })
    .where('id', '=', before.id)
    .execute();
  tellOfChanges(scope, before, after);
  const edited = differences(before, shared);
  if (before.userId !== null && Object.keys(edited).length > 0) await copyToUser(scope, before.userId, edited);
  const changes = {
    ...(await keepOldName(scope, { memberId: before.id }, before, shared)),
    ...(changesAccount(before, after) && {
      account: { from: maskAccount(accountOf(before)), to: maskAccount(accountOf(after)) },
    }),
    ...(before.staffKey !== after.staffKey && { staffNumber: { from: masked(before), to: masked(after) } }),
    ...(before.offPayroll !== after.offPayroll && { onPayroll: { from: !before.offPayroll, to: !after.offPayroll } }),
  };
  scope.audit('member', before.id, Object.keys(changes).length > 0 ? changes : undefined);
}

/** Returns the member's row from before the edit. */
export async function updateMember(
  scope: WriteScope,
  id: number,
  change: z.output<typeof memberChange>,
): Promise<MemberRow> {
  const member = await memberById(scope, id);
  requireEditable(scope, member);
  // A member's form sends back the whole profile, with the fields that only an officer sets.
  const { staffNumber: _s, department: _d, onPayroll: _p, ...own } = change;
  const after = {
    ...memberAfter(member, officerCan(scope, 'members:update') ? change : own),
    imageFileId: await attachPicture(scope, change.imageUrl, member.imageFileId),
  };
  const holder = after.staffNumber && (await findByStaffNumbers(scope, [after.staffNumber]))(after.staffNumber);
  if (holder && holder.id !== id) throw staffNumberInUse(holder);
  if (redirectsMoney(scope, member, after)) await requireSecondOfficer(scope, () => termsOf(member, after));
  await saveEdit(scope, member, after);
  return member;
}
