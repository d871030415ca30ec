import type { z } from 'zod';
import type {
  distributionPreview,
  distributionTerms,
  previewQuery,
  previewSharesQuery,
} from '../../../src/contract/distributions';
import type { Page } from '../../../src/contract/paging';
import { dayIn, formatMonth, lastDayOf, monthOf, shiftMonth, type Month } from '../../../src/domain/days';
import { allocate, toShare } from '../../../src/domain/distribution';
import { mustExist } from '../../../src/domain/mustExist';
import { standingDistributions } from '../../ledger/locks';
import { fingerprintOf } from '../../platform/base/fingerprint';
import { Refusal, refuseField } from '../../platform/base/refusal';
import { pageFrom, wordsOf } from '../../platform/db/paging';
import { keptUntilWrite } from '../../platform/write/kept';
import type { Scope } from '../../platform/write/scope';
import { booksStart } from '../../requests/booksStart';
import { pendingUpTo } from '../months/pending';
import { adjustmentAfter, earningsOf, neverShared, surplusOf, totalOf, within, type Period } from './earnings';
import { investorsIn } from './investors';
import { partOf, sharedBy, workingsOf, type Figures, type ShareReply } from './queries';

type Terms = z.output<typeof distributionTerms>;

const MOST_YEARS = 50;

function refusalOf(
  scope: Scope,
  figures: Figures,
  standing: readonly (Period & { reference: string })[],
): Refusal | undefined {
  const { startMonth, endMonth, income, expenses, memberCount } = figures;
  if (endMonth >= monthOf(scope.today)) return new Refusal(422, `${formatMonth(endMonth)} has not ended.`);
  const other = standing.find((each) => each.startMonth <= endMonth && startMonth <= each.endMonth);
  if (other) {
    const shared = formatMonth(other.startMonth > startMonth ? other.startMonth : startMonth);
    return new Refusal(409, `${shared} is already covered by distribution ${other.reference}.`);
  }
  if (income === expenses && sharedBy(figures) === 0)
    return new Refusal(422, 'These months have neither a surplus nor a loss to share.');
  return memberCount > 0 ? undefined : new Refusal(422, 'No open member held an investment in these months.');
}

export async function planDistribution(
  scope: Scope,
  { startMonth, endMonth, reservePercent, educationPercent }: Terms,
) {
  if (startMonth > endMonth) throw refuseField(400, 'startMonth', 'The first month cannot be after the last.');
  if (endMonth >= shiftMonth(startMonth, MOST_YEARS * 12)) {
    throw refuseField(400, 'startMonth', `A distribution covers at most ${MOST_YEARS} years.`);
  }
  const range = { startDate: dayIn(startMonth, 1), endDate: lastDayOf(endMonth) };
  const [earnings, standing] = [await earningsOf(scope), await standingDistributions(scope)];
  const own = within(earnings, { startMonth, endMonth });
  const [income, expenses] = [totalOf(own, 'income'), totalOf(own, 'expenses')];
  const adjustment = adjustmentAfter(earnings, standing);
  const investors = await investorsIn(scope, range);
  const rates = { reserveRate: Math.round(reservePercent * 100), educationRate: Math.round(educationPercent * 100) };
  const { shares: amounts, ...parts } = allocate(toShare(surplusOf(own), adjustment), rates, investors);

  const totalWeight = String(investors.reduce((total, { weight }) => total + weight, 0n));
  const figures: Figures = {
    startMonth,
    endMonth,
    income,
    expenses,
    adjustment,
    ...rates,
    ...parts,
    memberCount: investors.length,
    totalWeight,
  };
  const shares = investors.map((each, at) => ({
    ...each,
    weight: String(each.weight),
    amount: mustExist(amounts[at]),
  }));
  return {
    figures,
    shares,
    unsharedBefore: surplusOf(neverShared(earnings, standing).filter(({ month }) => month < startMonth)),
    refusal: refusalOf(scope, figures, standing),
    fingerprint: fingerprintOf([figures, shares.map(({ member, weight, amount }) => [member.id, weight, amount])]),
  };
}

/** Any page needs every share, since each one's spare kobo depends on all the others. */
const keptPlan = keptUntilWrite(planDistribution);
const previewedPlan = (scope: Scope, { startMonth, endMonth, reservePercent, educationPercent }: Terms) =>
  keptPlan(scope, { startMonth, endMonth, reservePercent, educationPercent });

/** The first of the months up to `endMonth` that are in the books and that no distribution has reached. */
async function firstUnshared(scope: Scope, endMonth: Month): Promise<Month> {
  const reached = (await standingDistributions(scope)).filter(({ startMonth }) => startMonth <= endMonth);
  const first =
    reached
      .map((each) => shiftMonth(each.endMonth, 1))
      .sort()
      .at(-1) ?? (await booksStart(scope));
  return first < endMonth ? first : endMonth;
}

export async function previewDistribution(
  scope: Scope,
  query: z.output<typeof previewQuery>,
): Promise<z.output<typeof distributionPreview>> {
  const endMonth = query.endMonth ?? shiftMonth(monthOf(scope.today), -1);
  const startMonth = query.startMonth ?? (await firstUnshared(scope, endMonth));
  const terms = { ...query, startMonth, endMonth };
  const { figures, unsharedBefore, refusal, fingerprint } = await previewedPlan(scope, terms);
  const pending = await pendingUpTo(scope, lastDayOf(endMonth));
  return { ...workingsOf(figures), unsharedBefore, pending, obstacle: refusal?.message ?? null, fingerprint };
}

export async function previewShares(
  scope: Scope,
  query: z.output<typeof previewSharesQuery>,
): Promise<Page<ShareReply>> {
  const { figures, shares } = await previewedPlan(scope, query);
  const words = wordsOf(query.search ?? '');
  const found = shares.filter(({ searchText }) => words.every((word) => searchText.includes(word)));
  const page = pageFrom(found, query);
  return {
    ...page,
    data: page.data.map((each) => ({ id: each.member.id, member: each.member, ...partOf(figures, each) })),
  };
}
