import type { MandateTerms } from '../../../src/contract/mandates';
import { mustExist } from '../../../src/domain/mustExist';
import { VERB, type Verdict } from '../../../src/domain/statuses';
import { findMembers } from '../../people/directory/members';
import { refuseOwnDecision, requireStanding } from '../../people/directory/standing';
import { asOneRecord, attempt, checkManyRows, forbidden, Refusal, refuseField } from '../../platform/base/refusal';
import { mapInTurns } from '../../platform/base/sets';
import { officerCan } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { advance } from '../../requests/advance';
import { TAKEN_BACK } from '../../requests/columns';
import { refuseIfEntered } from '../../requests/decide';
import { updateRows } from '../../requests/updateRows';
import { describeTerms, notifyMandateVerdict } from './notices';
import { withMonthsOpened } from './opened';
import { getMandate, getMandates, mandatesOf, type MandateReply } from './queries';
import { checkAmount, requireMandateStep } from './service';

/** Ends a member's other approved mandates on the day that a new one starts. The new ones are taken in order. */
async function supersedeOthers(scope: WriteScope, approved: readonly MandateReply[]): Promise<void> {
  const byMember = await mandatesOf(
    scope,
    approved.map((mandate) => mandate.memberId),
  );
  const ended = new Set<MandateReply>();
  await mapInTurns(approved, ({ id, memberId, startDate }) => {
    for (const other of byMember.get(memberId) ?? []) {
      const end = other.discontinuedDate;
      if (other.id === id) other.status = 'APPROVED';
      else if (other.status === 'APPROVED' && (!end || end > startDate)) {
        other.discontinuedDate = startDate;
        ended.add(other);
      }
    }
  });
  await updateRows(scope, 'mandates', [...ended], ['id', 'discontinuedDate']);
}

/** Decides the mandates in the order given. If one is refused, none is decided. */
export async function ruleOnMandates(
  scope: WriteScope,
  ids: readonly number[],
  verdict: Verdict,
  comment: string | null,
  mayBeOwn = false,
): Promise<MandateReply[]> {
  const mandates = await getMandates(scope, ids);
  const memberOf = await findMembers(
    scope,
    'id',
    mandates.map((mandate) => mandate.memberId),
  );
  await checkManyRows(mandates, (mandate) => {
    if (!mayBeOwn) refuseOwnDecision(scope, mandate.memberId, 'This mandate');
    requireMandateStep(mandate, VERB[verdict]);
    if (verdict === 'DECLINED') return;
    requireStanding(memberOf(mandate.memberId), ['unapproved', 'suspended', 'closing']);
    const refusal = attempt(() => checkAmount(scope, mandate.amount));
    if (!(refusal instanceof Refusal)) return;
    throw mandate.batchId ? new Refusal(422, `${mandate.membershipCode}: ${refusal.message}`, refusal.errors) : refusal;
  });
  if (verdict === 'APPROVED') await supersedeOthers(scope, mandates);
  const moves = mandates.map((mandate) => ({ ...mandate, step: VERB[verdict], comment }));
  await advance(scope, 'mandate', moves, ['comment']);
  await mapInTurns(mandates, (mandate) => notifyMandateVerdict(scope, mandate, verdict, comment));
  return mandates;
}

export async function decideMandate(
  scope: WriteScope,
  id: number,
  verdict: Verdict,
  comment: string | null = null,
  expected?: Omit<MandateTerms, 'name'> | null,
): Promise<MandateReply> {
  if (!officerCan(scope, 'mandates:update')) throw forbidden();
  const before = mustExist((await withMonthsOpened(scope, [await getMandate(scope, id)]))[0]);
  if (before.batchId) {
    const uploaded = scope.db.selectFrom('batches').select(['reference', 'uploadedBy as requestedBy']);
    refuseIfEntered(
      scope,
      await uploaded.where('id', '=', before.batchId).executeTakeFirstOrThrow(),
      'credit',
      verdict,
    );
  }
  const isChanged = expected && (before.amount !== expected.amount || before.startDate !== expected.startDate);
  if (isChanged && before.status === 'PENDING') {
    throw refuseField(409, 'expected', `This mandate has been changed to ${describeTerms(before)}. Look at it again.`);
  }
  await asOneRecord(ruleOnMandates(scope, [id], verdict, comment));
  return { ...(await getMandate(scope, id)), opensMonths: (verdict === 'APPROVED' && before.opensMonths) || undefined };
}

export async function takeBackMandate(scope: WriteScope, id: number): Promise<MandateReply> {
  const mandate = await getMandate(scope, id);
  requireMandateStep(mandate, 'takeBack');
  await advance(scope, 'mandate', [{ ...mandate, step: 'takeBack', comment: TAKEN_BACK }], ['comment']);
  return getMandate(scope, id);
}
