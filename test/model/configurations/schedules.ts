import { describe, expect, it } from 'vitest';
import { deleteSchedule, editSchedule, isDue, scheduleForm } from '../../../src/machines/member/schedules';
import { aSchedule } from '../../support/requests';
import { ada, inPortal, refusal } from '../../support/samples';
import { createWorld } from '../../../tools/harness/world';
import { open } from '../harness/configuration';

describe('scheduleForm', () => {
  const MONTHS = { numberOfMonths: 'Please enter a number of months from 1 to 60.' };

  it.for([
    [{ startDate: '' }, { startDate: 'Please select a start date.' }],
    [{ startDate: '2026-03-15' }, { startDate: 'Start date must be in the future.' }],
    [{ numberOfMonths: '0' }, MONTHS],
    [{ numberOfMonths: '1.5' }, MONTHS],
    [{ numberOfMonths: '61' }, MONTHS],
  ])('refuses %o', ([values, problems]) => {
    expect(open(scheduleForm, inPortal(ada)).refuses(values)).toEqual(problems);
  });

  it.for([
    [{}, { startDate: '01-04-2026', numberOfMonths: 1 }],
    [
      { startDate: '2026-03-16', numberOfMonths: '60' },
      { startDate: '16-03-2026', numberOfMonths: 60 },
    ],
  ])('sends %o as %o, for the active profile', async ([values, sent]) => {
    const form = open(scheduleForm, inPortal(ada, 1));
    form.submit(values);
    expect(await form.outcomeOf('schedules.create')).toEqual({
      sent: [{ membershipCode: 'FARM0009', ...sent }],
      failure: 'An error occurred while scheduling.',
      success: 'Contributions scheduled successfully!',
    });
  });
});

describe('editSchedule', () => {
  const start = (change = {}) => open(editSchedule, inPortal(ada), aSchedule(change));

  it('needs a future date and real amounts', () => {
    expect(
      start().refuses({ scheduledForDate: '2026-03-15', voluntaryAmount: '-1', fundSavingsAmount: '1.005' }),
    ).toEqual({
      scheduledForDate: 'Scheduled date must be in the future.',
      voluntaryAmount: 'Additional Amount cannot be negative.',
      fundSavingsAmount: 'Fund Savings cannot have more than two decimals.',
    });
  });

  it('keeps what the server holds of the rest, and sends a missing amount as 0', async () => {
    const form = start({ fundSavingsAmount: undefined });
    const stored = [aSchedule({ id: 40 }), aSchedule({ voluntaryAmount: 700, fundSavingsAmount: undefined })];
    await form.save({ scheduledForDate: '2026-04-03' }, 'schedules.of', stored);
    await form.fail('schedules.update', refusal(500));
    expect(form.context().problems).toEqual({ form: 'An error occurred while updating.' });
    await form.save({}, 'schedules.of', stored);
    await form.answer('schedules.update');
    const sent = [41, { scheduledForDate: '03-04-2026', voluntaryAmount: 700, fundSavingsAmount: 0 }, 'key-2'];
    expect(form.sent('schedules.update')).toEqual([sent, sent]);
    expect(form.toasts()).toEqual([{ kind: 'success', message: 'Schedule updated successfully!' }]);
  });

  it('says when the schedule has been deleted meanwhile', async () => {
    const form = start();
    await form.save({ voluntaryAmount: '1' }, 'schedules.of', []);
    expect(form.context().problems).toEqual({ form: 'This schedule has been deleted.' });
  });
});

it('deleteSchedule deletes once it is confirmed', async () => {
  const form = open(deleteSchedule, inPortal(ada), aSchedule());
  expect(form.requests()).toEqual([]);
  form.submit();
  expect(await form.outcomeOf('schedules.remove')).toEqual({
    sent: [41],
    failure: 'Could not delete schedule.',
    success: 'Schedule deleted.',
  });
});

it('a schedule is due from its day until it is fulfilled', () => {
  const env = createWorld().env(inPortal(ada));
  const changes = [
    { scheduledForDate: '2026-03-16' },
    { scheduledForDate: '2026-03-15' },
    { scheduledForDate: '2026-03-15', status: 'PENDING' },
  ];
  expect(changes.map((change) => isDue(env, aSchedule(change)))).toEqual([false, true, false]);
});
