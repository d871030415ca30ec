import { describe, expect, it } from 'vitest';
import {
  distributionList,
  distributionPreview,
  postDistribution,
  reversibleAmong,
  shareList,
} from '../../../src/machines/staff/distributions';
import { investmentResult } from '../../../src/machines/staff/investments';
import { aDistribution, aPlan, TERMS } from '../../support/books';
import { admin, inOffice, OFFLINE, pageOf, UNREACHABLE } from '../../support/samples';
import { open } from '../harness/configuration';

const officer = inOffice(admin);
const TEN = { page: 1, per_page: 10 };

it.for([
  [
    distributionPreview,
    {},
    ['distributions.preview', { reservePercent: 25, educationPercent: 0 }],
    'Could not work out the distribution.',
  ],
  [distributionList, {}, ['distributions.page', TEN], 'Could not load the distributions.'],
  [shareList, aDistribution(), ['distributions.sharesIn', 3, TEN], 'Could not load the shares.'],
  [shareList, aPlan(), ['distributions.previewShares', { ...TEN, ...TERMS }], 'Could not load the shares.'],
])(
  'a read of distributions makes its request, and says when that fails: %#',
  async ([machine, subject, request, message]) => {
    const read = open(machine, officer, subject);
    expect(read.requests()).toEqual([request]);
    await read.fail(request[0], OFFLINE);
    expect(read.context().failure).toEqual({ message, detail: UNREACHABLE });
  },
);

describe('distributionPreview', () => {
  const PERCENT = 'A percentage is from 0 to 100, with at most two decimals.';
  function preview(filters: object) {
    const report = open(distributionPreview, officer);
    report.actor.send({ type: 'change', filters });
    report.actor.send({ type: 'filter' });
    return { problem: report.context().problem, sent: report.sent('distributions.preview').slice(1) };
  }

  it.for([
    [{ endMonth: '2025-13' }, 'Please choose a month, such as 2026-03.'],
    [{ startMonth: '2025-06', endMonth: '2025-05' }, 'The first month cannot be after the last.'],
    ...['', '-1', '100.01', '12.345', 'half'].map((typed) => [{ reservePercent: typed }, PERCENT]),
    [{ educationPercent: '101' }, PERCENT],
  ])('refuses %o', ([filters, problem]) => expect(preview(filters)).toEqual({ problem, sent: [] }));

  it('asks for the terms as typed', () => {
    const { sent } = preview({ startMonth: '2025-01', endMonth: '2025-12', educationPercent: '2.5' });
    expect(sent).toEqual([[{ ...TERMS, educationPercent: 2.5 }]]);
  });
});

it('postDistribution posts what the preview showed', async () => {
  const typed = { startMonth: '', endMonth: '', reservePercent: '25', educationPercent: '0' };
  const form = open(postDistribution, officer, typed);
  expect(form.requests()).toEqual([['distributions.preview', { reservePercent: 25, educationPercent: 0 }]]);
  await form.answer('distributions.preview', aPlan());
  form.submit();
  expect(await form.outcomeOf('distributions.post')).toEqual({
    sent: [{ ...TERMS, fingerprint: 'as-shown' }],
    failure: 'Could not post the distribution.',
    success: 'The distribution is posted.',
  });
});

it('only the latest distribution that stands can be reversed', () => {
  const rows = [aDistribution({ id: 5, reversed: true }), aDistribution({ id: 4 }), aDistribution()];
  expect([1, 2].map((page) => reversibleAmong(pageOf(rows, { current_page: page }))?.id)).toEqual([4, undefined]);
});

describe('investmentResult', () => {
  it.for([
    [
      { amount: '', date: '' },
      { amount: 'Amount is required.', date: 'Date is required.' },
    ],
    [{ amount: '-5' }, { amount: 'Amount cannot be negative.' }],
  ])('refuses %o', ([values, problems]) => {
    expect(open(investmentResult, officer, { id: 6 }).refuses(values)).toEqual(problems);
  });

  it('records a loss, dated today', async () => {
    const form = open(investmentResult, officer, { id: 6 });
    form.submit({ outcome: 'LOSS', amount: '40,000' });
    expect(await form.outcomeOf('investments.recordResult')).toEqual({
      sent: [6, { outcome: 'LOSS', amount: 40_000, date: '15-03-2026' }],
      failure: 'Could not record the result.',
      success: 'The result is in the books.',
    });
  });
});
