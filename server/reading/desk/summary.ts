// The dashboard's panel: what waits, three figures, and a new cooperative's checklist.
import { sql } from 'kysely';
import type { z } from 'zod';
import type { deskSummary } from '../../../src/contract/desk';
import { SETUP_STEP_NAMES, type SetupStep } from '../../../src/domain/desk';
import { sum } from '../../../src/domain/money';
import { totalsAt } from '../../ledger/totals';
import { activeOfficers } from '../../people/directory/officers';
import { officerCan, type Scope } from '../../platform/write/scope';
import { pageOfArrears } from '../../workflows/arrears/queries';
import { cashAndDue } from '../../workflows/payouts/queries';
import { waitingFor } from './waiting';

type Summary = z.output<typeof deskSummary>;

async function setupOf(scope: Scope): Promise<Summary['setup']> {
  const { db, cooperative } = scope;
  const has = async (table: string, condition = 'true'): Promise<boolean> =>
    (
      await sql`select 1 from ${sql.table(table)} where cooperative_id = ${cooperative.id} and ${sql.raw(condition)} limit 1`.execute(
        db,
      )
    ).rows.length > 0;
  if (!officerCan(scope, 'configurations:update') || (await has('locked_months'))) return [];
  const { contacts, paymentAccount } = cooperative.profile;
  const approved = `status in ('APPROVED', 'CLOSED')`;
  const balances = await has('opening_balances', approved);
  const openingAtZero = balances && (await totalsAt(scope, scope.today))('openingBalances') === 0;
  const done: Record<SetupStep, boolean> = {
    details: !!paymentAccount && Object.values(contacts).some(Boolean),
    secondOfficer: (await activeOfficers(scope)).length > 1,
    dualControl: cooperative.configuration.dualControl,
    register: await has('members'),
    mandates: await has('mandates', approved),
    balances,
    // Books that balance without them show that there were none.
    loans: openingAtZero || (await has('loans', `${approved} and imported_balance is not null`)),
    openingAtZero,
  };
  return Object.values(done).every(Boolean) ? [] : SETUP_STEP_NAMES.map((step) => ({ step, isDone: done[step] }));
}

export async function summaryOfDesk(scope: Scope): Promise<Summary> {
  const { cash, due } = await cashAndDue(scope);
  const late =
    officerCan(scope, 'loans:view') && (await pageOfArrears(scope, { page: 1, per_page: 1, sort: 'daysOverdue' }));
  return {
    waiting: await waitingFor(scope),
    cash: officerCan(scope, 'reports:view') ? cash : null,
    payoutsDue: officerCan(scope, 'withdraws:view') ? due : null,
    arrears: late ? sum(Object.values(late.totals)) : null,
    setup: await setupOf(scope),
  };
}
