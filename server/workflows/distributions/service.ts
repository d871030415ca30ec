import type { z } from 'zod';
import type { distributionRequest } from '../../../src/contract/distributions';
import { formatMonth } from '../../../src/domain/days';
import { formatMoney, kobo, type Kobo } from '../../../src/domain/money';
import { fullName } from '../../../src/domain/text';
import { investmentOf, ownAccount, profitOf, type Account } from '../../ledger/accounts';
import { post, type Transfer } from '../../ledger/post';
import { requireUnchanged } from '../../platform/base/fingerprint';
import { distinct, inChunks } from '../../platform/base/sets';
import { takeReference } from '../../platform/write/numbers';
import { requireSecondOfficer } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { lockUpTo } from '../months/months';
import { planDistribution } from './preview';
import { presentDistribution, sharedBy, type DistributionReply } from './queries';

const DISTRIBUTED = ownAccount('distributedSurplus');

const shareTo = (account: Account, amount: Kobo): Transfer =>
  amount < 0
    ? { debit: account, credit: DISTRIBUTED, amount: kobo(0 - amount) }
    : { debit: DISTRIBUTED, credit: account, amount };

export async function postDistribution(
  scope: WriteScope,
  terms: z.output<typeof distributionRequest>,
): Promise<DistributionReply> {
  const { figures, shares, refusal, fingerprint } = await planDistribution(scope, terms);
  if (refusal) throw refusal;
  requireUnchanged(terms.fingerprint, fingerprint);
  const { startMonth, endMonth, toReserve, toEducation } = figures;
  const amount = sharedBy(figures);
  const isLoss = amount < 0;
  const period = distinct([startMonth, endMonth])
    .map((month) => formatMonth(month))
    .join(' to ');
  await requireSecondOfficer(scope, () => ({
    permission: 'books:update',
    summary: `Share the ${isLoss ? 'loss' : 'profit'} of ${period}`,
    amount: kobo(Math.abs(amount)),
    details: {
      Income: formatMoney(figures.income),
      Expenses: formatMoney(figures.expenses),
      'Reserve Fund': formatMoney(toReserve),
      'Education Fund': formatMoney(toEducation),
      'For Members': formatMoney(figures.toMembers),
    },
    sheet: {
      columns: ['Member', 'Share'],
      rows: shares.map((share) => [
        `${fullName(share.member)} (${share.member.membershipCode})`,
        formatMoney(share.amount),
      ]),
    },
    basis: fingerprint,
  }));

  const reference = await takeReference(scope, 'DST');
  const saved = await scope.db
    .insertInto('distributions')
    .values({ ...figures, cooperativeId: scope.cooperative.id, reference, postedAt: scope.now.toISOString() })
    .returningAll()
    .executeTakeFirstOrThrow();
  const rows = shares.map(({ member, weight, amount }) => ({
    distributionId: saved.id,
    memberId: member.id,
    weight,
    amount,
  }));
  await inChunks(rows, (chunk) => scope.db.insertInto('shares').values(chunk).execute());
  const transfers = [
    shareTo(ownAccount('reserveFund'), toReserve),
    shareTo(ownAccount('educationFund'), toEducation),
    ...shares.map(({ member, amount }) => shareTo((isLoss ? investmentOf : profitOf)(member.id), amount)),
  ];
  const description = `Share of ${isLoss ? 'loss' : 'profit'} for ${period}`;
  await post(scope, [{ reference, kind: 'distribution', description, transfers }]);
  await lockUpTo(scope, endMonth);

  scope.audit('distribution', saved, { period, amount });
  for (const { member, amount } of shares.filter((share) => share.amount !== 0)) {
    const moved = isLoss ? 'was taken from your investment' : 'was added to your profit';
    scope.notify({
      memberId: member.id,
      title: `Your share of the ${isLoss ? 'loss' : 'profit'}`,
      body: `${formatMoney(kobo(Math.abs(amount)))} ${moved}, for ${period}.`,
      page: 'statement',
      tab: 'Profit Shares',
    });
  }
  return presentDistribution(saved);
}
