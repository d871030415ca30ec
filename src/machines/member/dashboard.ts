import type { Contribution } from '../../contract/contributions';
import type { Overview, RecentRecord } from '../../contract/overview';
import { dayOf, formatMonth, monthOf } from '../../domain/days';
import { isUnreachable } from '../../domain/failure';
import { keep, recall } from '../../domain/kept';
import { LIMITS } from '../../domain/limits';
import { toNaira, ZERO } from '../../domain/money';
import { activeMember, type Env } from '../env';
import { resource } from '../kit/resource';
import { loadOutstanding } from './outstandingMonths';

function asRecent(record: Contribution): RecentRecord {
  const day = dayOf(record.contributionDate);
  return {
    reference: record.referenceNumber,
    description: `${record.refund ? 'Extra savings' : 'Contribution'} for ${formatMonth(monthOf(day))}`,
    amount: record.amountContributed,
    status: record.contributionStatus,
    day,
  };
}

/** As much of the overview as the base API's lists can tell. They cannot say which month is next. */
async function gatherOverview(env: Env, code: string, signal: AbortSignal): Promise<Overview> {
  const { api } = env;
  const [member, outstanding, loans, contributions] = await Promise.all([
    api.members.get(code, signal),
    loadOutstanding(env, signal),
    // The base API's list of outstanding loans promises only their references.
    api.loans.pageOf(code, { page: 1, per_page: LIMITS.perPage }, signal),
    api.contributions.pageOf(code, { page: 1, per_page: LIMITS.recentRecords, sort: 'contributionDate' }, signal),
  ]);
  return {
    member,
    walletBalance: toNaira(ZERO),
    outstanding,
    nextMonth: null,
    loans: loans.data.filter((loan) => loan.requestStatus === 'APPROVED' && loan.outstandingLoanBalance > 0),
    recent: contributions.data.map(asRecent),
  };
}

/** `keptAt` is set where the server could not be reached, and says when this device last read it. */
type KeptOverview = Overview & { keptAt?: string };

/** One request. Until it is answered, the page shows the balances that came with the signed-in user. */
export const memberDashboard = resource<KeptOverview>({
  async load({ env }, signal) {
    const code = activeMember(env).membershipCode;
    const name = `overview/${code}`;
    try {
      const overview = await (env.api.offers('member-overview')
        ? env.api.members.overview(code, signal)
        : gatherOverview(env, code, signal));
      if (!signal.aborted) void keep(env.kept, name, { ...overview, keptAt: env.clock.now().toISOString() });
      return overview;
    } catch (error) {
      const last = recall<KeptOverview>(env.kept, name);
      if (last && isUnreachable(error)) return last;
      throw error;
    }
  },
  failure: 'Could not load member details.',
});
