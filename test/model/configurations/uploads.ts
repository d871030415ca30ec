import { describe, expect, it } from 'vitest';
import { batchDecision } from '../../../src/machines/staff/batches';
import { addInvestment } from '../../../src/machines/staff/investments';
import { typesFor } from '../../../src/machines/staff/uploadPreview';
import { accessTo } from '../../../src/machines/viewer';
import { aBatch } from '../../support/batches';
import { aRole, aUser, admin, inOffice, officerWith, secretary, superadmin } from '../../support/samples';
import { createWorld } from '../../../tools/harness/world';
import { open } from '../harness/configuration';

describe('batchDecision', () => {
  it('decides the whole batch in one request', async () => {
    const decision = open(batchDecision, inOffice(secretary), { request: aBatch(), verdict: 'DECLINED' });
    decision.actor.send({ type: 'comment.change', comment: 'Wrong month' });
    decision.actor.send({ type: 'confirm' });
    expect(await decision.outcomeOf('batches.decide')).toEqual({
      sent: [9, { status: 'DECLINED', comment: 'Wrong month' }],
      failure: 'Failed to decline the batch.',
      success: 'Batch declined.',
    });
  });

  it.for([
    ['one with some records of the officer’s own', admin, { ownPendingCount: 1 }, ['approve', 'decline']],
    ['one in which only the officer’s own are left', admin, { pendingCount: 1, ownPendingCount: 1 }, []],
    ['a decided one', admin, { status: 'APPROVED' }, []],
    ['running loans, without loans:update', secretary, { type: 'loans' }, []],
  ])('offers what it should for %s', ([, user, change, offered]) => {
    expect(open(batchDecision, inOffice(user), { request: aBatch(change) }).verdicts()).toEqual(offered);
  });
});

it.for([
  [superadmin, ['members', 'mandates', 'balances', 'loans', 'contributions', 'repayments']],
  [secretary, ['mandates', 'contributions', 'repayments']],
  ...Object.entries({
    'users:update': 'members',
    'contributions:update': 'contributions',
    'mandates:create': 'mandates',
    'loanrepays:update': 'repayments',
    'members:update': 'balances',
    'loans:update': 'loans',
  }).map(([permission, type]) => [officerWith(permission), [type]]),
  [officerWith('configurations:view'), []],
  // The member role sets one's own mandate, and no one else's.
  [aUser({ roles: [aRole('secretary', []), aRole('member')] }), []],
])('Bulk Uploads opens for whoever may write one of its types: %#', ([user, types]) => {
  expect(typesFor(createWorld().env(inOffice(user)))).toEqual(types);
  expect(accessTo(inOffice(user), 'bulk-uploads')).toBe(types.length > 0 ? 'open' : 'forbidden');
});

describe('addInvestment', () => {
  const filled = { name: ' Rice mill ', profit: '150,000.50', date: '2026-01-01', expirationDate: '2026-12-31' };
  const sent = { name: 'Rice mill', profit: 150_000.5, date: '01-01-2026', expirationDate: '31-12-2026' };

  it.for([
    [
      { name: ' ', profit: '', date: '', expirationDate: '' },
      {
        name: 'Investment Name is required.',
        profit: 'Profit is required.',
        date: 'Start Date is required.',
        expirationDate: 'Expiration Date is required.',
      },
    ],
    [{ profit: 'a lot' }, { profit: 'Profit must be an amount such as 20,000 or 5,000.50.' }],
    [{ principal: '-5' }, { principal: 'Amount Invested cannot be negative.' }],
    [{ date: '0026-01-01' }, { date: 'Start Date must be a real date.' }],
    [{ expirationDate: '2025-12-31' }, { expirationDate: 'The expiration date cannot be before the start date.' }],
  ])('refuses %o', ([change, problems]) => {
    expect(open(addInvestment, inOffice(admin)).refuses({ ...filled, ...change })).toEqual(problems);
  });

  it.for([
    ['', sent],
    ['1,000,000', { ...sent, principal: 1_000_000 }],
  ])('sends the four fields, and the principal "%s"', async ([principal, body]) => {
    const form = open(addInvestment, inOffice(admin));
    form.submit({ ...filled, principal });
    expect(await form.outcomeOf('investments.add')).toEqual({
      sent: [body],
      failure: 'An error occurred.',
      success: 'Investment added successfully!',
    });
  });
});
