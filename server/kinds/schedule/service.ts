import type { z } from 'zod';
import type { newSchedules, scheduleChange } from '../../../src/contract/schedules';
import { addMonths, formatMonth, monthOf, type Day } from '../../../src/domain/days';
import { mandateToPay } from '../../../src/domain/mandates';
import { mustExist } from '../../../src/domain/mustExist';
import { memberByCode, memberById } from '../../people/directory/members';
import { requirePayer } from '../../people/directory/standing';
import { notFound, Refusal, refuseField } from '../../platform/base/refusal';
import type { WriteScope } from '../../platform/write/write';
import { mandatesOf } from '../mandate/queries';
import { schedulesIn, schedulesOf, type ScheduleReply } from './queries';

/** A month has only one ordinary contribution, so it can have only one schedule. */
function requireFreeMonths(others: readonly ScheduleReply[], dates: readonly Day[], field: string): void {
  const taken = new Set(others.map((other) => monthOf(other.scheduledForDate)));
  const clash = dates.map(monthOf).find((month) => taken.has(month));
  if (clash) throw refuseField(409, field, `${formatMonth(clash)} already has a schedule.`);
}

export async function createSchedules(
  scope: WriteScope,
  { membershipCode, startDate, numberOfMonths }: z.output<typeof newSchedules>,
): Promise<ScheduleReply[]> {
  const member = await memberByCode(scope, membershipCode);
  requirePayer(scope, member);
  if (startDate <= scope.today) throw refuseField(422, 'startDate', 'Start date must be in the future.');
  const mandates = (await mandatesOf(scope, [member.id])).get(member.id) ?? [];
  if (!mandateToPay(mandates, monthOf(startDate), scope.today)) {
    throw new Refusal(422, `${member.code} has no approved mandate, so has nothing to schedule yet.`);
  }
  const dates = Array.from({ length: numberOfMonths }, (_, index) => addMonths(startDate, index));
  requireFreeMonths(await schedulesOf(scope, member.id), dates, 'startDate');

  const owner = { cooperativeId: scope.cooperative.id, memberId: member.id };
  await scope.db
    .insertInto('schedules')
    .values(dates.map((dueDate) => ({ ...owner, dueDate, month: monthOf(dueDate) })))
    .execute();
  const made = (await schedulesOf(scope, member.id)).filter((each) => dates.includes(each.scheduledForDate));
  for (const { id } of made) scope.audit('schedule', { id, memberId: member.id });
  return made;
}

async function scheduleToChange(scope: WriteScope, id: number) {
  const row = await schedulesIn(scope).where('schedules.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('The schedule');
  requirePayer(scope, await memberById(scope, row.memberId));
  scope.audit('schedule', row);
  return { row, all: await schedulesOf(scope, row.memberId) };
}

export async function editSchedule(
  scope: WriteScope,
  id: number,
  { scheduledForDate: dueDate, voluntaryAmount, fundSavingsAmount: extraSavings }: z.output<typeof scheduleChange>,
): Promise<ScheduleReply> {
  const { row, all } = await scheduleToChange(scope, id);
  if (row.paid)
    throw new Refusal(409, `${formatMonth(row.month)} has its contribution, so this schedule is fulfilled.`);
  if (dueDate <= scope.today) throw refuseField(422, 'scheduledForDate', 'Scheduled date must be in the future.');
  const others = all.filter((each) => each.id !== id);
  requireFreeMonths(others, [dueDate], 'scheduledForDate');
  await scope.db
    .updateTable('schedules')
    .set({ dueDate, month: monthOf(dueDate), voluntaryAmount, extraSavings, fellDue: 0 })
    .where('id', '=', id)
    .execute();
  return mustExist((await schedulesOf(scope, row.memberId)).find((each) => each.id === id));
}

/** Returns the schedule as it was. */
export async function deleteSchedule(scope: WriteScope, id: number): Promise<ScheduleReply> {
  const { all } = await scheduleToChange(scope, id);
  await scope.db.deleteFrom('schedules').where('id', '=', id).execute();
  return mustExist(all.find((each) => each.id === id));
}
