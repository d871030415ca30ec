import { expect, it } from 'vitest';
import { aLoan, aTransaction, aWallet, aWithdrawal } from '../../support/requests';
import { aContribution, ada, aMandate, aMember, pageOf, refusal } from '../../support/samples';
import { showPage } from '../harness/showApp';

const COMMENT = 'Taken back by the member.';
const pageWith = (record) => (change) => pageOf([record(change)]);

it.for([
  { first: 'loans', list: 'loans.pageOf', reply: pageWith(aLoan), reference: 'LN-1' },
  { first: 'withdrawals', list: 'withdrawals.pageOf', reply: pageWith(aWithdrawal), reference: 'WD-1' },
  { first: 'contributions', list: 'contributions.pageOf', reply: pageWith(aContribution), reference: 'CON-101' },
  {
    first: 'wallets',
    list: 'wallets.transactions',
    reply: pageWith(aTransaction),
    reference: 'TX-1',
    under: 'History of School fees',
  },
  {
    first: 'mandates',
    list: 'members.get',
    reply: (change) => aMember({ mandates: [aMandate({ status: 'PENDING', ...change })] }),
    reference: 'Monthly savings',
    request: ['mandates.takeBack', 31],
  },
])('on $first, a pending request is taken back, and then shows why it is declined', async (row) => {
  const {
    first,
    list,
    reply,
    reference,
    under,
    request: [call, ...named] = ['requests.takeBack', reference, []],
  } = row;
  const { page, world, sent, answer } = await showPage(ada, first, {
    'wallets.of': () => [aWallet()],
    [list]: () => reply({}),
  });
  if (under) await page.press(under);
  await page.press(`Take Back ${reference}`);
  await page.press('Take Back');
  expect(sent(call)).toEqual([[...named, 'key-1']]);

  const statuses = ['status', 'requestStatus', 'contributionStatus', 'transactionStatus'].map((name) => [
    name,
    'DECLINED',
  ]);
  world.network.always(list, () =>
    reply({ ...Object.fromEntries(statuses), active: false, processingComment: COMMENT }),
  );
  await answer(call);
  await page.shows('Declined', 'has been taken back.', COMMENT);
  await page.lacks('Take Back');
});

it('Take Back names what was sent together, and takes back all of it or one part', async () => {
  const extra = { reference: 'CON-102', description: 'Extra savings for March 2026', amount: 5000.15 };
  const repayment = { reference: 'REP-1', description: 'Repayment of loan LN-1', amount: 1000 };
  const { page, world, sent, answer, fail } = await showPage(ada, 'contributions', {
    'contributions.pageOf': () => pageOf([aContribution({ amountContributed: 20_000 })]),
    'requests.sentWith': () => [extra, repayment],
  });
  await page.press('Take Back CON-101');
  await page.shows('Extra savings for March 2026CON-102₦5,000.15', 'These 3 payments, a total of ₦26,000.15, will be');
  await page.press('Take Back');
  world.network.always('requests.sentWith', () => [extra]);
  await fail('requests.takeBack', refusal(409, 'REP-1 has been decided.', 'alongWith'));
  await page.shows('REP-1 has been decided.', 'These 2 payments, a total of ₦25,000.15');
  await page.press('Take Back');
  await answer('requests.takeBack');
  await page.shows('2 payments have been taken back.');

  await page.press('Take Back CON-101');
  await page.press('Only this contribution', 'radio');
  await page.shows('Your contribution of ₦20,000.00 will be', 'The rest stays pending.');
  await page.press('Take Back');
  expect(sent('requests.takeBack').map(([, alongWith]) => alongWith)).toEqual([['CON-102', 'REP-1'], ['CON-102'], []]);
});
