import { expect, it } from 'vitest';
import { aLoan, aTransaction, aWallet, aWithdrawal } from '../../support/requests';
import { aContribution, ada, aMandate, aMember, pageOf } from '../../support/samples';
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
  const { first, list, reply, reference, under, request: [call, named] = ['requests.takeBack', reference] } = row;
  const { page, world, sent, answer } = await showPage(ada, first, {
    'wallets.of': () => [aWallet()],
    [list]: () => reply({}),
  });
  if (under) await page.press(under);
  await page.press(`Take Back ${reference}`);
  await page.press('Take Back');
  expect(sent(call)).toEqual([[named, 'key-1']]);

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
