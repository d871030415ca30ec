import { sql } from 'kysely';
import type { z } from 'zod';
import type { contributionDecision } from '../../../src/contract/contributions';
import { splitContribution } from '../../../src/domain/contributions';
import { monthOf } from '../../../src/domain/days';
import { ZERO, type Kobo } from '../../../src/domain/money';
import { VERB, type Verdict } from '../../../src/domain/statuses';
import { allows } from '../../../src/machines/lifecycles/lifecycle';
import { requestLifecycle } from '../../../src/machines/lifecycles/request';
import { given, inChunks } from '../../db/sets';
import { BANK, investmentOf, savingsOf } from '../../ledger/accounts';
import { post, type Entry } from '../../ledger/post';
import { checkRows, Refusal } from '../../refusal';
import type { WriteScope } from '../../write';
import { findMembers } from '../members/queries';
import { refuseOwnDecision, requireStanding } from '../members/service';
import { asDecided } from '../requests';
import { contributionTotals, findContributions, type ContributionReply } from './queries';

export type Decision = z.output<typeof contributionDecision>;

type Decided = ContributionReply & { verdict: Verdict; comment: string | null };
type Settled = Decided & { saved: Kobo; invested: Kobo };

async function check(scope: WriteScope, decisions: readonly Decision[]): Promise<Decided[]> {
  const references = decisions.map((decision) => decision.contributionReferenceNumber);
  const recordOf = await findContributions(scope, references);
  const memberIds = checkRows(references, recordOf).map((record) => record.memberId);
  const memberOf = await findMembers(scope, 'id', memberIds);
  const seen = new Set<string>();

  return checkRows(decisions, ({ contributionReferenceNumber: reference, contributionStatus: verdict, comment }) => {
    const record = recordOf(reference);
    refuseOwnDecision(scope, record.memberId, reference);
    if (seen.has(reference)) throw new Refusal(409, `${reference} is in the list twice.`);
    seen.add(reference);
    if (!allows(requestLifecycle, record.contributionStatus, VERB[verdict])) {
      throw new Refusal(409, `${reference} has already been ${record.contributionStatus.toLowerCase()}.`);
    }
    if (verdict === 'APPROVED') requireStanding(memberOf(record.memberId), ['suspended', 'closing']);
    return { ...record, verdict, comment };
  });
}

/** In month order, since each approved month that has begun brings the member nearer to investing. */
async function settle(scope: WriteScope, records: readonly Decided[]): Promise<Settled[]> {
  const memberIds = records.map((record) => record.memberId);
  const totalsOf = await contributionTotals(scope, memberIds);
  const monthsBehind = new Map(memberIds.map((id) => [id, totalsOf(id).monthsBehind]));

  return records
    .toSorted((a, b) => a.contributionDate.localeCompare(b.contributionDate) || a.id - b.id)
    .map((record) => {
      if (record.verdict === 'DECLINED') return { ...record, saved: ZERO, invested: ZERO };
      if (record.refund) return { ...record, saved: record.amountContributed, invested: ZERO };
      const behind = monthsBehind.get(record.memberId) ?? 0;
      if (monthOf(record.contributionDate) <= monthOf(scope.today)) monthsBehind.set(record.memberId, behind + 1);
      const { contributionConfig } = scope.cooperative.configuration;
      return { ...record, ...splitContribution(record.amountContributed, behind, contributionConfig) };
    });
}

const entryFor = ({ referenceNumber, refund, memberId, saved, invested }: Settled): Entry => ({
  reference: referenceNumber,
  kind: refund ? 'extraSavings' : 'contribution',
  transfers: [
    { debit: BANK, credit: savingsOf(memberId), amount: saved },
    { debit: BANK, credit: investmentOf(memberId), amount: invested },
  ],
});

export async function decideContributions(
  scope: WriteScope,
  decisions: readonly Decision[],
): Promise<ContributionReply[]> {
  const settled = await settle(scope, await check(scope, decisions));
  await post(scope, settled.filter((record) => record.verdict === 'APPROVED').map(entryFor));

  const { decidedBy, decidedAt } = asDecided(scope, 'APPROVED');
  await inChunks(settled, async (chunk) => {
    const rows = given(chunk.map((each) => [each.id, each.verdict, each.saved, each.invested, each.comment]));
    await sql`update contributions
      set status = column2, saved = column3, invested = column4, comment = column5,
        decided_by = ${decidedBy}, decided_at = ${decidedAt}
      from ${rows} where id = column1`.execute(scope.db);
    return [];
  });
  for (const record of settled) scope.audit('contribution', record.id, { status: record.verdict });

  const references = decisions.map((decision) => decision.contributionReferenceNumber);
  return references.map(await findContributions(scope, references));
}
