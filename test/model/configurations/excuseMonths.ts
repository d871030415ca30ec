import { expect, it } from 'vitest';
import { excuseMonths } from '../../../src/machines/staff/excuseMonths';
import { aMember, inOffice, pageOf, secretary } from '../../support/samples';
import { open } from '../harness/configuration';

async function withOutstanding(...months: string[]) {
  const form = open(excuseMonths, inOffice(secretary), { member: aMember() });
  await form.answer('contributions.outstandingOf', pageOf(months.map((month) => ({ month }))));
  await form.answer('contributions.excusedOf', []);
  return form;
}

it('excuses the outstanding months from the first chosen to the last', async () => {
  const form = await withOutstanding('2026-02', '2026-01', '2025-11', '2025-10');
  expect(form.refuses({ reason: ' ' })).toEqual({ reason: 'Reason is required.' });
  expect(form.refuses({ first: '2025-11' })).toEqual({ last: 'The last month cannot be before the first.' });
  form.submit({ last: '2026-01', reason: ' On leave ' });
  expect(await form.outcomeOf('contributions.excuse')).toEqual({
    sent: [{ membershipCode: 'COOP0001', months: ['2025-11', '2026-01'], reason: 'On leave' }],
    failure: 'Could not excuse the months.',
    success: 'The months are excused.',
  });
});

it('sends nothing for a member who owes no month', async () => {
  expect((await withOutstanding()).refuses({ reason: 'On leave' })).toEqual({
    form: 'There is no outstanding month to excuse.',
  });
});
