// What every list has: a skeleton, an error with Retry, an empty text, and names shown as typed.
import { describe, expect, it } from 'vitest';
import { anInvestment } from '../../support/batches';
import { anOffer, EMERGENCY } from '../../support/credit';
import { aGuarantee, aLoan, aRepayment, aSchedule, aWallet, aWithdrawal } from '../../support/requests';
import {
  aContribution,
  ada,
  admin,
  aMandate,
  aMember,
  aUser,
  OFFLINE,
  pageOf,
  superadmin,
  UNREACHABLE,
} from '../../support/samples';
import { happens } from '../harness/page';
import { showPage } from '../harness/showApp';
import { namesOf } from '../harness/tables';

const MARKUP = '<b>Ade</b>';
const person = { firstName: MARKUP, lastName: 'Ojo' };
const contributions = pageOf([aContribution({ member: person, processingComment: MARKUP })]);

describe('Text as code, and the states of a list', () => {
  it.for([
    {
      name: 'Investments',
      where: [superadmin, 'investment'],
      call: 'investments.page',
      failure: 'Failed to fetch investments. This feature might be under development.',
      empty: ['No investments found.', pageOf([])],
      full: pageOf([anInvestment({ name: MARKUP })]),
    },
    {
      name: "the member's history",
      where: [ada, 'contributions'],
      call: 'contributions.pageOf',
      failure: 'Failed to fetch contribution history.',
      empty: ['No contribution history found.', pageOf([])],
      full: contributions,
    },
    {
      name: 'Mandates',
      where: [ada, 'mandates'],
      call: 'members.get',
      failure: 'Could not load member details.',
      empty: ['You have no contribution mandates for this profile.', aMember({ mandates: [] })],
      full: aMember({ mandates: [aMandate({ name: MARKUP })] }),
    },
    {
      name: 'Recent Contributions',
      where: [admin, 'dashboard'],
      call: 'contributions.page',
      failure: 'Could not load recent contributions.',
      empty: ['No contributions found.', pageOf([])],
      full: contributions,
    },
    {
      name: 'Contributions',
      where: [admin, 'contributions'],
      call: 'contributions.page',
      failure: 'Failed to fetch contributions.',
      empty: ['No contributions found.', pageOf([])],
      full: contributions,
    },
    {
      name: 'Users',
      where: [admin, 'users'],
      call: 'users.page',
      failure: 'Failed to fetch users.',
      empty: ['No users found for this category.', pageOf([])],
      full: pageOf([aUser(person)]),
    },
    {
      name: 'All Members',
      where: [admin, 'members'],
      call: 'members.page',
      failure: 'Failed to fetch members.',
      empty: ['No members found.', pageOf([])],
      full: pageOf([aMember(person)]),
    },
    {
      name: 'User Approval',
      where: [admin, 'approval'],
      call: 'users.unverified',
      failure: 'Failed to fetch users awaiting approval.',
      empty: ['No users are currently awaiting approval.', []],
      full: [aUser(person)],
    },
    {
      name: "the member's loans",
      where: [ada, 'loans'],
      call: 'loans.pageOf',
      failure: 'Failed to fetch loans.',
      empty: ['You have no loan history.', pageOf([])],
      full: pageOf([aLoan({ processingComment: MARKUP })]),
    },
    {
      name: 'Guarantees',
      where: [ada, 'loans', 'Guarantees'],
      call: 'loans.guaranteesOf',
      failure: 'Failed to fetch guarantees.',
      empty: ['No one has asked you to guarantee a loan.', []],
      full: [aGuarantee({ borrower: person })],
    },
    {
      name: "the member's withdrawals",
      where: [ada, 'withdrawals'],
      call: 'withdrawals.pageOf',
      failure: 'Failed to fetch withdrawal history.',
      empty: ['You have no withdrawal history.', pageOf([])],
      full: pageOf([aWithdrawal({ processingComment: MARKUP })]),
    },
    {
      name: "the member's wallets",
      where: [ada, 'wallets'],
      call: 'wallets.of',
      failure: 'Failed to fetch wallets.',
      empty: ['You have not created any wallets yet.', []],
      full: [aWallet({ name: MARKUP })],
    },
    {
      name: 'Schedules',
      where: [ada, 'contributions', 'Schedules'],
      call: 'schedules.of',
      failure: 'Failed to fetch scheduled contributions.',
      empty: ['You have no scheduled contributions.', []],
      full: [aSchedule()],
      shows: 'Apr 5, 2026',
    },
    {
      name: 'Outstanding',
      where: [ada, 'contributions', 'Outstanding'],
      call: 'contributions.outstandingOf',
      failure: 'Failed to fetch outstanding contributions.',
      empty: ['You have no outstanding contributions.', pageOf([])],
      full: pageOf([{ id: 1, month: '2026-02', amount: 20_000 }]),
      shows: 'February 2026',
    },
    {
      name: 'Loans',
      where: [admin, 'loans'],
      call: 'loans.page',
      failure: 'Failed to fetch loans.',
      empty: ['No loans found.', pageOf([])],
      full: pageOf([aLoan({ loanRequester: person })]),
    },
    {
      name: 'Repayments',
      where: [admin, 'repayments'],
      call: 'repayments.page',
      failure: 'Failed to fetch repayments.',
      empty: ['No repayments found.', pageOf([])],
      full: pageOf([aRepayment({ member: person })]),
    },
    {
      name: 'Withdrawal Requests',
      where: [admin, 'withdrawal'],
      call: 'withdrawals.page',
      failure: 'Failed to fetch withdrawal requests.',
      empty: ['No withdrawal requests found.', pageOf([])],
      full: pageOf([aWithdrawal({ withdrawalRequester: person })]),
    },
    {
      name: 'Wallet Management',
      where: [admin, 'wallets'],
      call: 'wallets.page',
      failure: 'Failed to fetch wallets.',
      empty: ['No wallets found.', pageOf([])],
      full: pageOf([aWallet({ member: person })]),
    },
    {
      name: 'Goods',
      where: [admin, 'goods'],
      call: 'goods.page',
      failure: 'Could not load the offers.',
      empty: ['No offers found.', pageOf([])],
      full: pageOf([anOffer({ item: MARKUP })]),
    },
    {
      name: "the member's goods",
      where: [ada, 'goods'],
      call: 'goods.openTo',
      failure: 'Could not load the offers.',
      empty: ['Nothing is on offer just now.', []],
      full: [anOffer({ item: MARKUP })],
    },
    {
      name: 'Kinds of Loan',
      where: [superadmin, 'loan-kinds'],
      call: 'office.settings',
      failure: 'Could not load the kinds of loan.',
      empty: ['Every loan is an ordinary one.', {}],
      full: { loanKinds: [{ ...EMERGENCY, name: MARKUP }] },
    },
  ] as const)(
    '$name',
    async ({ where: [user, first, tab], call, failure, empty: [emptyText, nothing], full, shows = MARKUP }) => {
      const { page, world, actor, answer, fail } = await showPage(user, first, { [call]: null });
      if (tab) await page.press(tab, 'tab');
      expect(await page.count('status', 'Loading')).toBe(1);
      await fail(call, OFFLINE);
      expect(namesOf('alert').map((text) => text.replace('. The', '.The'))).toEqual([`${failure}${UNREACHABLE}Retry`]);

      await page.press('Retry');
      await answer(call, nothing);
      await page.shows(emptyText);
      await page.lacks(failure);

      world.network.always(call, () => full);
      await happens(() => actor.send({ type: 'reload' }));
      await page.shows(shows);
      await page.lacks(emptyText);
      expect(document.querySelector('b')).toBeNull();
    },
  );
});

it('a list turns its pages, filters, sorts, searches and resets', async () => {
  const { page, world, sent } = await showPage(admin, 'contributions', {
    'contributions.page': () => pageOf([aContribution()], { last_page: 2, total: 11 }),
  });
  const lastQuery = () => sent('contributions.page').at(-1)[0];
  await page.shows('Total results: 11', 'Page 1 of 2');
  expect(await page.isEnabled('Prev')).toBe(false);
  await page.press('Next');
  await page.shows('Page 2 of 2');
  expect(await page.isEnabled('Next')).toBe(false);

  await page.choose('Status', 'DECLINED');
  await page.choose('Sort by', 'referenceNumber');
  await page.fill('Search', 'ade');
  await happens(() => world.timers.increment(500));
  expect(lastQuery()).toEqual({ page: 1, per_page: 10, status: 'DECLINED', sort: 'referenceNumber', search: 'ade' });
  await page.press('Reset');
  expect(lastQuery()).toEqual({ page: 1, per_page: 10, sort: 'contributionDate' });
  await page.holds('Search', '');
});
