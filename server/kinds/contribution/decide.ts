import { sql, type SqlBool } from 'kysely';
import type { z } from 'zod';
import type { contributionDecision } from '../../../src/contract/contributions';
import { splitContribution } from '../../../src/domain/contributions';
import { formatMonth, monthOf } from '../../../src/domain/days';
import { investmentOf, savingsOf, walletOrBank } from '../../ledger/accounts';
import { rowsOfMembers } from '../../people/directory/members';
import type { WriteScope } from '../../platform/write/write';
import { datingOf, paymentDay } from '../../requests/columns';
import { checkRulings, conclude, postApproved, type Ruled, type Ruling } from '../../requests/decide';
import { notifyVerdicts } from '../../requests/notices';
import { contributionTotals } from '../funds/contributed';
import { payLeavers } from '../settlement/settle';
import { getContributions, type ContributionReply } from './queries';
import { textApprovals } from './texts';

type Decided = Ruled<'contribution'>;

/** Returns a test of whether a record's month had a contribution that went wholly to savings and was then reversed. */
async function reversedUninvested(
  { db }: WriteScope,
  memberIds: readonly number[],
): Promise<(record: Decided) => boolean> {
  const reversed = db
    .selectFrom('contributions')
    .select(['memberId', 'month'])
    .where((row) => row.and({ status: 'DECLINED', extra: 0 }))
    .where(
      sql<SqlBool>`exists (select 1 from entries where entries.cooperative_id = contributions.cooperative_id
        and entries.reference = contributions.reference and account_kinds not like '%,investment,%')`,
    );
  const rows = await rowsOfMembers(reversed, memberIds);
  const months = new Set(rows.map(({ memberId, month }) => `${memberId} ${month}`));
  return ({ memberId, month }) => months.has(`${memberId} ${month}`);
}

/**
 * Splits each approved amount between savings and investment. It goes in date order, because a member starts to invest
 * after a set number of paid months.
 */
async function splitAmounts(scope: WriteScope, records: readonly Decided[]): Promise<Decided[]> {
  const memberIds = records.map((record) => record.memberId);
  const totalsOf = await contributionTotals(scope, memberIds);
  const monthsPaid = new Map(memberIds.map((id) => [id, totalsOf(id).monthsPaid]));

  const replacesUninvested = await reversedUninvested(scope, memberIds);
  return records
    .toSorted((a, b) => a.contributionDate.localeCompare(b.contributionDate) || a.id - b.id)
    .map((record) => {
      if (record.verdict === 'DECLINED') return record;
      if (record.extra) return { ...record, saved: record.amount };
      const paid = monthsPaid.get(record.memberId) ?? 0;
      if (monthOf(record.contributionDate) <= monthOf(scope.today)) monthsPaid.set(record.memberId, paid + 1);
      // A replacement stays all savings. Investing it would give the member a share of past months' profit.
      if (replacesUninvested(record)) return { ...record, saved: record.amount };
      const { contributionConfig } = scope.cooperative.configuration;
      return { ...record, ...splitContribution(record.amount, paid, contributionConfig) };
    });
}

export async function ruleOnContributions(scope: WriteScope, rulings: readonly Ruling[]): Promise<void> {
  const outcomes = await splitAmounts(scope, await checkRulings(scope, 'contribution', rulings));
  await conclude(scope, 'contribution', outcomes, ['saved', 'invested']);
  await postApproved(scope, outcomes, (record) => ({
    kind: record.extra ? 'extraSavings' : 'contribution',
    ...datingOf(scope, record, paymentDay(scope, record, record.receivedOn ?? record.contributionDate)),
    description: record.extra ? undefined : `Contribution for ${formatMonth(record.month)}`,
    transfers: [
      { debit: walletOrBank(record.walletId), credit: savingsOf(record.memberId), amount: record.saved },
      { debit: walletOrBank(record.walletId), credit: investmentOf(record.memberId), amount: record.invested },
    ],
  }));
  notifyVerdicts(scope, 'contribution', outcomes);
  textApprovals(scope, outcomes);
  await payLeavers(
    scope,
    outcomes.filter(({ member }) => member.closed).map(({ memberId }) => memberId),
  );
}

export async function decideContributions(
  scope: WriteScope,
  decisions: readonly z.output<typeof contributionDecision>[],
): Promise<ContributionReply[]> {
  const rulings = decisions.map((each) => ({
    reference: each.contributionReferenceNumber,
    verdict: each.contributionStatus,
    comment: each.comment,
    bookLate: each.bookLate,
  }));
  await ruleOnContributions(scope, rulings);
  return getContributions(
    scope,
    rulings.map((ruling) => ruling.reference),
  );
}
