import { monthOf, shiftMonth, type Month } from '../../../src/domain/days';
import { mandateInForce } from '../../../src/domain/mandates';
import type { Kobo } from '../../../src/domain/money';
import { membersOf, type MemberRow } from '../../people/directory/members';
import { isActiveMember } from '../../people/directory/standing';
import type { Runtime, Scope } from '../../platform/write/scope';
import { writeWhereDue, type WriteScope } from '../../platform/write/write';
import { unaskedMonths } from '../funds/unowed';
import { mandatesOf } from '../mandate/queries';
import { textOutstanding } from './texts';

/** The counter that holds the last month for which reminders were texted, as yyyymm. */
const COUNTER = 'outstandingTexted';
const asNumber = (month: Month): number => Number(month.replace('-', ''));

/** Reminders fall due at midnight, but wait for the day so that no one is woken. */
function isDaytime({ now, cooperative: { timeZone } }: Scope): boolean {
  const hour = Number(now.toLocaleString('en-GB', { timeZone, hour: 'numeric', hourCycle: 'h23' }));
  return hour >= 8 && hour < 20;
}

/** The month just ended, if it is due. Never an earlier one, or turning the setting on would text years of arrears. */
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

/** Who has not paid a month, by code. Only a member in good standing can pay, so no one else is listed. */
export async function unpaidIn(scope: Scope, month: Month): Promise<{ member: MemberRow; amount: Kobo }[]> {
  const active = (await membersOf(scope).orderBy('code').execute()).filter(isActiveMember);
  const ids = active.map(({ id }) => id);
  const [mandates, isUnasked] = [await mandatesOf(scope, ids), await unaskedMonths(scope, ids, month)];
  return active.flatMap((member) => {
    const mandate = !isUnasked(member.id, month) && mandateInForce(mandates.get(member.id) ?? [], month);
    return mandate ? { member, amount: mandate.amount } : [];
  });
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

  for (const { member, amount } of await unpaidIn(scope, month)) textOutstanding(scope, member, month, amount);
}

export async function remindOfOutstanding(runtime: Runtime): Promise<void> {
  if (runtime.smsAvailable) await writeWhereDue(runtime, 'contributions.remind', monthToText, textUnpaid);
}
