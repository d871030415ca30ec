import type { z } from 'zod';
import type { deathRecord } from '../../../src/contract/closure';
import { mustExist } from '../../../src/domain/mustExist';
import { isStaff } from '../../../src/domain/permissions';
import { loadGrants } from '../../people/directory/actors';
import type { MemberRow } from '../../people/directory/members';
import { attachFiles } from '../../people/files/attach';
import { memberFor, recordStep } from '../../people/members/lifecycle';
import { nominationOf, saveNomination } from '../../people/members/nominees';
import { setActive } from '../../people/users/grants';
import { forbidden, Refusal, refuseField } from '../../platform/base/refusal';
import { flag } from '../../platform/db/tables';
import type { WriteScope } from '../../platform/write/write';
import { removeIfUnused } from '../files/unused';
import { requireLeavingDay } from './service';
// A death: one officer records it, and another confirms it. Settling it is a closure.
export async function recordDeath(
  scope: WriteScope,
  { membershipCode, date, documentUrl }: z.output<typeof deathRecord>,
): Promise<void> {
  const member = await memberFor(scope, membershipCode, 'recordDeath');
  if (date > scope.today) throw refuseField(422, 'date', 'The day of death cannot be after today.');
  const { id: deathFileId } = (await attachFiles(scope, [documentUrl]))(documentUrl, 'documentUrl');
  await recordStep(scope, member, 'recordDeath', {
    diedOn: requireLeavingDay(scope, date),
    ...(!member.closed && { leftOn: member.leftOn && member.leftOn < date ? member.leftOn : date }),
    deathFileId,
    deathRecordedBy: mustExist(scope.actor).id,
  });
}

/** Ends the sign-in, unless it also serves another cooperative. Returns whether it did. */
async function endSignIn(scope: WriteScope, { userId, code }: MemberRow): Promise<boolean> {
  if (userId === null) return false;
  const { db, cooperative } = scope;
  const user = await db
    .selectFrom('users')
    .select(['active', 'cooperativeId'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  if (!user.active || user.cooperativeId !== cooperative.id) return false;
  // Otherwise the right to close memberships would be a way to put an officer out of office.
  if (isStaff((await loadGrants(db, [userId]))(userId)))
    throw new Refusal(422, `${code} is an officer. Deactivate their user first.`);
  const elsewhere = db
    .selectFrom('members')
    .select('id')
    .where('userId', '=', userId)
    .where('cooperativeId', '<>', cooperative.id)
    .where('closed', '=', 0);
  if (await elsewhere.executeTakeFirst()) return false;
  await setActive(scope, userId, false);
  await db.deleteFrom('outbox').where('userId', '=', userId).execute();
  return true;
}

export async function confirmDeath(scope: WriteScope, code: string): Promise<void> {
  const member = await memberFor(scope, code, 'confirmDeath');
  if (member.deathRecordedBy === scope.actor?.id)
    throw forbidden('You recorded this death, so another officer must confirm it.');
  await recordStep(scope, member, 'confirmDeath', { deathEndedSignIn: flag(await endSignIn(scope, member)) });
  await scope.db.deleteFrom('outbox').where('memberId', '=', member.id).execute();
}

export async function undoDeath(scope: WriteScope, code: string): Promise<void> {
  const member = await memberFor(scope, code, 'undoDeath');
  await recordStep(scope, member, 'undoDeath');
  if (nominationOf(member)?.isAfterDeath) await saveNomination(scope, member, null);
  if (member.deathEndedSignIn) await setActive(scope, mustExist(member.userId), true);
  await removeIfUnused(scope.db, [mustExist(member.deathFileId)]);
}
