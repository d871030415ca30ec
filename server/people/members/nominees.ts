// Who is paid when a member dies.
import type { Nominee } from '../../../src/contract/members';
import { sharesProblem } from '../../../src/domain/leaving';
import { mustExist } from '../../../src/domain/mustExist';
import { fullName, plural } from '../../../src/domain/text';
import { Refusal, refuseField } from '../../platform/base/refusal';
import { distinct } from '../../platform/base/sets';
import { fromJson } from '../../platform/db/tables';
import { ownsProfile } from '../../platform/write/scope';
import { requireSecondOfficer, type Sheet } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { accountInFull, maskAccount } from '../directory/mask';
import { memberByCode, type MemberRow } from '../directory/members';
import { requireStanding } from '../directory/standing';
import { alertMember } from '../notices/members';

export interface Nomination {
  nominees: Nominee[];
  /** The officer who entered them, until another has paid them. Null if the member did. */
  setBy: number | null;
  /** The member had named nobody, so an officer named these after the death. */
  isAfterDeath: boolean;
}

export const nominationOf = (member: MemberRow): Nomination | null => fromJson<Nomination>(member.nomination);

export async function saveNomination(
  { db }: WriteScope,
  { id }: MemberRow,
  nomination: Nomination | null,
): Promise<void> {
  await db
    .updateTable('members')
    .set({ nomination: nomination && JSON.stringify(nomination) })
    .where('id', '=', id)
    .execute();
}

export const nomineeSheet = (nominees: readonly Nominee[]): Sheet => ({
  columns: ['Name', 'Share', 'Account'],
  rows: nominees.map(({ name, share, accountInfo }) => [name, `${share}%`, accountInFull(accountInfo)]),
});

/** The audit log outlives an erasure, so it gets no names. */
const forAudit = (nominees: readonly Nominee[] = []): string[] =>
  nominees.map(({ share, accountInfo }) => `${share}% to ${maskAccount(accountInfo) ?? 'no account'}`);

export async function setNominees(scope: WriteScope, code: string, nominees: Nominee[]): Promise<void> {
  const member = await memberByCode(scope, code);
  const [before, isOwn, isAfterDeath] = [nominationOf(member), ownsProfile(scope, member.id), member.death !== null];
  if (!isAfterDeath || isOwn || member.deleted) requireStanding(member, ['unapproved']);
  else if (before && !before.isAfterDeath)
    throw new Refusal(409, `${code} has died, so the nominees can no longer be changed.`);
  const problem = sharesProblem(nominees.map(({ share }) => share));
  if (problem) throw refuseField(422, 'nominees', problem);
  if (distinct(nominees.map(({ name }) => name)).length < nominees.length)
    throw refuseField(
      422,
      'nominees',
      'Two nominees have the same name. Add a middle name to tell their payouts apart.',
    );

  // After a death the second officer is the one who pays them.
  if (!isOwn && !isAfterDeath) {
    await requireSecondOfficer(scope, () => ({
      permission: 'members:update',
      summary: `Set the nominees of ${code}`,
      details: { Member: `${fullName(member)} (${code})` },
      sheet: nomineeSheet(nominees),
      concerns: [member.userId],
    }));
  }
  const setBy = isOwn ? null : mustExist(scope.actor).id;
  await saveNomination(scope, member, nominees.length > 0 ? { nominees, setBy, isAfterDeath } : null);
  scope.audit('member', member.id, { nominees: { from: forAudit(before?.nominees), to: forAudit(nominees) } });
  const news = `${isOwn ? 'You have' : 'An officer has'} changed the nominees of your membership ${code}. It now has ${plural(nominees.length, 'nominee')}.`;
  if (!isAfterDeath) alertMember(scope, member, 'Your nominees were changed', news);
}
