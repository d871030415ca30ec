import { monthOf, shiftMonth, type Month } from '../../src/domain/days';
import { mandateInForce } from '../../src/domain/mandates';
import { standingOf } from '../../src/domain/members';
import { mandatesOf } from '../modules/mandates/queries';
import { flagsOf } from '../modules/members/queries';
import { openScope, type Runtime, type Scope } from '../scope';
import { write, type WriteScope } from '../write';
import { textOutstanding } from './texts';

/** The counter that holds the last month texted about, as yyyymm. */
const COUNTER = 'outstandingTexted';
const asNumber = (month: Month): number => Number(month.replace('-', ''));

/** A month ends at midnight, when no one wants a text. */
function isDaytime({ now, cooperative: { timeZone } }: Scope): boolean {
  const hour = Number(now.toLocaleString('en-GB', { timeZone, hour: 'numeric', hourCycle: 'h23' }));
  return hour >= 8 && hour < 20;
}

/** Only ever the month just ended, so that turning the switch on does not text years of arrears. */
async function monthToText(scope: Scope): Promise<Month | undefined> {
  const { db, cooperative, today } = scope;
  if (!cooperative.configuration.contributionConfig.sendSmsForOutstanding || !isDaytime(scope)) return undefined;
  const month = shiftMonth(monthOf(today), -1);
  const texted = await db
    .selectFrom('counters')
    .select('value')
    .where((row) => row.and({ cooperativeId: cooperative.id, name: COUNTER }))
    .executeTakeFirst();
  return (texted?.value ?? 0) < asNumber(month) ? month : undefined;
}

async function textUnpaid(scope: WriteScope): Promise<void> {
  const { db, cooperative } = scope;
  const month = await monthToText(scope);
  if (!month) return;
  const value = asNumber(month);
  await db
    .insertInto('counters')
    .values({ cooperativeId: cooperative.id, name: COUNTER, value })
    .onConflict((conflict) => conflict.columns(['cooperativeId', 'name']).doUpdateSet({ value }))
    .execute();

  const payment = db
    .selectFrom('contributions')
    .select('memberId')
    .where((row) => row.and({ cooperativeId: cooperative.id, month, extra: 0 }))
    .where('status', 'in', ['PENDING', 'APPROVED']);
  const covered = db
    .selectFrom('openingBalances')
    .select('memberId')
    .where('cooperativeId', '=', cooperative.id)
    .where('lastMonth', '>=', month)
    .where('status', '<>', 'DECLINED');
  const unpaid = await db
    .selectFrom('members')
    .selectAll()
    .where('cooperativeId', '=', cooperative.id)
    .where('id', 'not in', payment)
    .where('id', 'not in', covered)
    .orderBy('id')
    .execute();
  // Anyone else could not pay if they wanted to.
  const active = unpaid.filter((member) => standingOf(flagsOf(member)) === 'active');
  const mandates = await mandatesOf(
    scope,
    active.map(({ id }) => id),
  );
  for (const member of active) {
    const mandate = mandateInForce(mandates.get(member.id) ?? [], month);
    if (mandate) textOutstanding(scope, member, month, mandate.amount);
  }
}

/** Looks again under the cooperative's lock, so that two processes never both text. */
export async function remindOfOutstanding(runtime: Runtime): Promise<void> {
  if (!runtime.smsAvailable) return;
  for (const { id } of await runtime.database.reader.selectFrom('cooperatives').select('id').execute()) {
    const caller = { actor: null, cooperativeId: id };
    if (await monthToText(await openScope(runtime, caller))) {
      await write(runtime, { ...caller, action: 'contributions.remind' }, textUnpaid);
    }
  }
}
