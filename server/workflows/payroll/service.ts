import { formatMonth, monthOf, shiftMonth, type Month } from '../../../src/domain/days';
import { formatMoney, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { allows } from '../../../src/machines/lifecycles/lifecycle';
import { payrollLifecycle } from '../../../src/machines/lifecycles/payroll';
import { unpaidIn } from '../../kinds/contribution/reminders';
import { textOutstanding } from '../../kinds/contribution/texts';
import { mailMember } from '../../people/notices/members';
import { Refusal } from '../../platform/base/refusal';
import { inChunks } from '../../platform/base/sets';
import type { WriteScope } from '../../platform/write/write';
import { requireTotal } from '../../requests/confirmed';
import { deductionsFor, totalOf, type Line } from './deductions';
import { remindedCounter, remindedOn, sheetOf } from './queries';

const MOST_MONTHS_AHEAD = 2;
const IN_WORDS = { UNSENT: 'is not marked as sent', SENT: 'is already with payroll', RETURNED: 'has been returned' };

async function sheetTaking(scope: WriteScope, month: Month, step: 'send' | 'withdraw') {
  const { sheet, status } = await sheetOf(scope, month);
  if (allows(payrollLifecycle, status, step)) return sheet;
  throw new Refusal(409, `The sheet for ${formatMonth(month)} ${IN_WORDS[status]}.`);
}

/** Keeps what the sheet asks for now, so that its return can be compared with it. */
export async function markSent(scope: WriteScope, month: Month, expectedTotal: Kobo | null | undefined): Promise<void> {
  const { db, cooperative, today } = scope;
  await sheetTaking(scope, month, 'send');
  if (month > shiftMonth(monthOf(today), MOST_MONTHS_AHEAD)) {
    throw new Refusal(422, `${formatMonth(month)} is more than ${MOST_MONTHS_AHEAD} months ahead.`);
  }
  const lines: Line[] = [];
  for await (const deduction of deductionsFor(scope, month)) lines.push(...deduction.lines);
  if (lines.length === 0) throw new Refusal(422, `There is nothing to deduct for ${formatMonth(month)}.`);
  requireTotal(expectedTotal, totalOf(lines), 'The sheet');

  const newest = await db
    .selectFrom('batches')
    .select('id')
    .where('cooperativeId', '=', cooperative.id)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const { id: sheetId } = await db
    .insertInto('payrollSheets')
    .values({ cooperativeId: cooperative.id, month, sentOn: today, lastBatchId: newest?.id ?? 0 })
    .returning('id')
    .executeTakeFirstOrThrow();
  await inChunks(lines, (chunk) =>
    db
      .insertInto('payrollLines')
      .values(chunk.map((line) => ({ ...line, sheetId })))
      .execute(),
  );
  scope.audit('cooperative', cooperative.id, { month: formatMonth(month), amount: totalOf(lines) });
}

export async function withdrawSheet(scope: WriteScope, month: Month): Promise<void> {
  const { id } = mustExist(await sheetTaking(scope, month, 'withdraw'));
  for (const table of ['payrollReturns', 'payrollLines'] as const)
    await scope.db.deleteFrom(table).where('sheetId', '=', id).execute();
  await scope.db.deleteFrom('payrollSheets').where('id', '=', id).execute();
  scope.audit('cooperative', scope.cooperative.id, { month: formatMonth(month) });
}

/** By bell, and by mail or else SMS. Once a day at most, so that a second press or a second officer troubles no one. */
export async function remindUnpaid(scope: WriteScope, month: Month): Promise<void> {
  const { db, cooperative, today } = scope;
  const name = formatMonth(month);
  if (month > monthOf(today)) throw new Refusal(422, `${name} has not begun, so no one owes it.`);
  if ((await remindedOn(scope, month)) === today)
    throw new Refusal(409, `They have already been reminded of ${name} today.`);
  const unpaid = await unpaidIn(scope, month);
  if (unpaid.length === 0) throw new Refusal(409, `No one owes ${name}.`);

  for (const { member, amount } of unpaid) {
    const paragraphs = [
      `We have not received your contribution of ${formatMoney(amount)} for ${name} (${member.code}).`,
      `Log in and open Contributions to send it:\n${scope.publicUrl}`,
    ];
    mailMember(scope, member, `Your contribution for ${name} is unpaid`, paragraphs, { page: 'contributions' });
    if (!member.emailAddress) textOutstanding(scope, member, month, amount);
  }
  const value = Number(today.replaceAll('-', ''));
  await db
    .insertInto('counters')
    .values({ cooperativeId: cooperative.id, name: remindedCounter(month), value })
    .onConflict((conflict) => conflict.columns(['cooperativeId', 'name']).doUpdateSet({ value }))
    .execute();
  scope.audit('cooperative', cooperative.id, { month: name, members: unpaid.length });
}
