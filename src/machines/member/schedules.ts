import type { Schedule } from '../../contract/schedules';
import { dayIn, dayOf, monthOf, parseDay, shiftMonth, type Day } from '../../domain/days';
import { ServerError } from '../../domain/failure';
import { LIMITS } from '../../domain/limits';
import { formatPlain, toKobo, ZERO, type Naira } from '../../domain/money';
import { activeMember, type Env } from '../env';
import { confirmation } from '../kit/confirmation';
import { form } from '../kit/form';
import { amountProblem, dayFirstOf, nairaOf } from '../kit/typed';
import { resource } from '../kit/resource';
import { todayFor } from '../today';

const today = (env: Env): Day => todayFor(env, activeMember(env));

/** A schedule can be paid, edited or deleted until its month's contribution fulfils it. */
export const isPlanned = ({ status }: Schedule): boolean => status === 'SCHEDULED';

export const isDue = (env: Env, schedule: Schedule): boolean =>
  isPlanned(schedule) && dayOf(schedule.scheduledForDate) <= today(env);

export const ownSchedules = resource<Schedule[]>({
  load: ({ env }, signal) => env.api.schedules.of(activeMember(env).membershipCode, signal),
  failure: 'Failed to fetch scheduled contributions.',
});

export const scheduleForm = form<{ startDate: string; numberOfMonths: string }>({
  initial: ({ env }) => ({ startDate: dayIn(shiftMonth(monthOf(today(env)), 1), 1), numberOfMonths: '1' }),
  validate({ env, values }) {
    const [start, months] = [parseDay(values.startDate), Number(values.numberOfMonths)];
    if (!start) return { startDate: 'Please select a start date.' };
    if (start <= today(env)) return { startDate: 'Start date must be in the future.' };
    const fits = Number.isInteger(months) && months >= 1 && months <= LIMITS.monthsAtOnce;
    return fits ? {} : { numberOfMonths: `Please enter a number of months from 1 to ${LIMITS.monthsAtOnce}.` };
  },
  submit: ({ env, values, key }) =>
    env.api.schedules.create(
      {
        membershipCode: activeMember(env).membershipCode,
        startDate: dayFirstOf(values.startDate),
        numberOfMonths: Number(values.numberOfMonths),
      },
      key,
    ),
  success: 'Contributions scheduled successfully!',
  failure: 'An error occurred while scheduling.',
});

const asTyped = (amount: Naira | undefined): string => formatPlain(amount ? toKobo(amount) : ZERO);

type ScheduleValues = Record<'scheduledForDate' | 'voluntaryAmount' | 'fundSavingsAmount', string>;

export const editSchedule = form<ScheduleValues, Schedule, Schedule>({
  record: {
    async read({ env, subject }, signal) {
      const schedules = await env.api.schedules.of(activeMember(env).membershipCode, signal);
      const schedule = schedules.find(({ id }) => id === subject.id);
      if (!schedule) throw new ServerError(409, 'This schedule has been deleted.');
      return schedule;
    },
  },
  initial: ({ subject }, schedule = subject) => ({
    scheduledForDate: dayOf(schedule.scheduledForDate),
    voluntaryAmount: asTyped(schedule.voluntaryAmount),
    fundSavingsAmount: asTyped(schedule.fundSavingsAmount),
  }),
  validate({ env, values }) {
    const day = parseDay(values.scheduledForDate);
    return {
      ...((!day || day <= today(env)) && { scheduledForDate: 'Scheduled date must be in the future.' }),
      voluntaryAmount: amountProblem('Additional Amount', values.voluntaryAmount),
      fundSavingsAmount: amountProblem('Fund Savings', values.fundSavingsAmount),
    };
  },
  submit: ({ env, subject, values, key }) =>
    env.api.schedules.update(
      subject.id,
      {
        scheduledForDate: dayFirstOf(values.scheduledForDate),
        voluntaryAmount: nairaOf(values.voluntaryAmount),
        fundSavingsAmount: nairaOf(values.fundSavingsAmount),
      },
      key,
    ),
  success: 'Schedule updated successfully!',
  failure: 'An error occurred while updating.',
});

export const deleteSchedule = confirmation<Schedule>({
  submit: ({ env, subject, key }) => env.api.schedules.remove(subject.id, key),
  success: 'Schedule deleted.',
  failure: 'Could not delete schedule.',
});
