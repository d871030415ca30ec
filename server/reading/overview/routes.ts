import { memberParams } from '../../../src/contract/fields';
import { overview } from '../../../src/contract/overview';
import { sum } from '../../../src/domain/money';
import { nextMonthOf, outstandingOf } from '../../kinds/contribution/outstanding';
import { outstandingLoans } from '../../kinds/loan/queries';
import { walletsOf } from '../../kinds/wallet/queries';
import { memberByCode } from '../../people/directory/members';
import { ownerOnly } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { getMember } from '../people/members';
import { recentOf } from './recent';

export function overviewRoutes(routes: Routes): void {
  routes.read(
    'GET /members/:membershipCode/overview',
    {
      summary: 'What a member has and owes, what is due, and what happened lately',
      access: ownerOnly(({ params }: { params: { membershipCode: string } }) => [params.membershipCode]),
      params: memberParams,
      reply: overview,
    },
    async (scope, { params }) => {
      const row = await memberByCode(scope, params.membershipCode);
      const [member, wallets, outstanding, nextMonth, loans, recent] = await Promise.all([
        getMember(scope, row.code),
        walletsOf(scope, row.id),
        outstandingOf(scope, row),
        nextMonthOf(scope, row),
        outstandingLoans(scope, row.id),
        recentOf(scope, row.id),
      ]);
      const walletBalance = sum(wallets.map(({ balance }) => balance));
      return { member, walletBalance, outstanding, nextMonth, loans, recent };
    },
  );
}
