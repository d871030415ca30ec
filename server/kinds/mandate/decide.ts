import { sql } from 'kysely';
import type { MandateTerms } from '../../../src/contract/mandates';
import { formatDay, type Day } from '../../../src/domain/days';
import { formatMoney } from '../../../src/domain/money';
import { VERB, type Verdict } from '../../../src/domain/statuses';
import { findMembers } from '../../people/directory/members';
import { refuseOwnDecision, requireStanding } from '../../people/directory/standing';
import { asOneRecord, attempt, checkManyRows, forbidden, Refusal, refuseField } from '../../platform/base/refusal';
import { inChunks, mapInTurns } from '../../platform/base/sets';
import { valuesTable } from '../../platform/db/values';
import { officerCan } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { advance, type Step } from '../../requests/advance';
import { TAKEN_BACK } from '../../requests/columns';
import { notifyMandateVerdict } from './notices';
import { withMonthsOpened } from './opened';
import { getMandate, getMandates, mandatesOf, type MandateReply } from './queries';
import { checkAmount, requireStep } from './service';

/** Taking them in order, every approved mandate that would still bind in a new one's first month, or later, ends there. */
async function supersedeOthers(scope: WriteScope, approved: readonly MandateReply[]): Promise<void> {
  const byMember = await mandatesOf(
    scope,
    approved.map((mandate) => mandate.memberId),
  );
  const ends = new Map<number, Day>();
  await mapInTurns(approved, ({ id, memberId, startDate }) => {
    for (const other of byMember.get(memberId) ?? []) {
      const end = ends.get(other.id) ?? other.discontinuedDate;
      if (other.id === id) other.status = 'APPROVED';
      else if (other.status === 'APPROVED' && (!end || end > startDate)) ends.set(other.id, startDate);
    }
  });
  await inChunks([...ends], async (chunk) => {
    await sql`update mandates set discontinued_date = column2 from ${valuesTable(chunk)} where id = column1`.execute(
      scope.db,
    );
    return [];
  });
}

function conclude(
  scope: WriteScope,
  mandates: readonly MandateReply[],
  step: Step,
  comment: string | null,
): Promise<void> {
  const moves = mandates.map((mandate) => ({ ...mandate, step, comment }));
  return advance(scope, 'mandate', moves, ['comment']);
}

/** In the order given, whole or not at all. */
export async function ruleOnMandates(
  scope: WriteScope,
  ids: readonly number[],
  verdict: Verdict,
  comment: string | null,
): Promise<MandateReply[]> {
  const mandates = await getMandates(scope, ids);
  const memberOf = await findMembers(
    scope,
    'id',
    mandates.map((mandate) => mandate.memberId),
  );
  await checkManyRows(mandates, (mandate) => {
    refuseOwnDecision(scope, mandate.memberId, 'This mandate');
    requireStep(mandate, VERB[verdict]);
    if (verdict === 'DECLINED') return;
    requireStanding(memberOf(mandate.memberId), ['unapproved', 'suspended', 'closing']);
    const refusal = attempt(() => checkAmount(scope, mandate.amount));
    if (!(refusal instanceof Refusal)) return;
    throw mandate.batchId ? new Refusal(422, `${mandate.membershipCode}: ${refusal.message}`, refusal.errors) : refusal;
  });
  if (verdict === 'APPROVED') await supersedeOthers(scope, mandates);
  await conclude(scope, mandates, VERB[verdict], comment);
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
  const [before] = await withMonthsOpened(scope, [await getMandate(scope, id)]);
  if (
    expected &&
    before?.status === 'PENDING' &&
    (before.amount !== expected.amount || before.startDate !== expected.startDate)
  ) {
    const terms = `${formatMoney(before.amount)} a month from ${formatDay(before.startDate)}`;
    throw refuseField(409, 'expected', `This mandate has been changed to ${terms}. Look at it again.`);
  }
  await asOneRecord(ruleOnMandates(scope, [id], verdict, comment));
  return {
    ...(await getMandate(scope, id)),
    opensMonths: (verdict === 'APPROVED' && before?.opensMonths) || undefined,
  };
}

export async function takeBackMandate(scope: WriteScope, id: number): Promise<MandateReply> {
  const mandate = await getMandate(scope, id);
  requireStep(mandate, 'takeBack');
  await conclude(scope, [mandate], 'takeBack', TAKEN_BACK);
  return getMandate(scope, id);
}
