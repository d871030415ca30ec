// What every list has: a skeleton, an error with Retry, an empty text, and names shown as typed.
import { describe, expect, it } from 'vitest';
import { lastOn } from '../../support/application';
import { aContribution, ada, admin, aMandate, aMember, aUser, OFFLINE, pageOf } from '../../support/samples';
import { happens } from '../harness/page';
import { showApp } from '../harness/showApp';
import { namesOf } from '../harness/tables';

const MARKUP = '<b>Ade</b>';
const person = { firstName: MARKUP, lastName: 'Ojo' };
const contributions = pageOf([aContribution({ member: person, processingComment: MARKUP })]);

describe('Text as code, and the states of a list', () => {
  it.for([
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
  ] as const)('$name', async ({ where: [user, first], call, failure, empty: [emptyText, nothing], full }) => {
    const { page, actor, answer, fail } = await showApp(user, lastOn(user, first), { [call]: null });
    expect(await page.count('status', 'Loading')).toBe(1);
    await fail(call, OFFLINE);
    expect(namesOf('alert')).toEqual([`${failure}Retry`]);

    await page.press('Retry');
    await answer(call, nothing);
    await page.shows(emptyText);
    await page.lacks(failure);

    await happens(() => actor.send({ type: 'reload' }));
    await answer(call, full);
    await page.shows(MARKUP);
    await page.lacks(emptyText);
    expect(document.querySelector('b')).toBeNull();
  });
});

it('a list turns its pages, filters, sorts, searches and resets', async () => {
  const { page, world, sent } = await showApp(admin, lastOn(admin, 'contributions'), {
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
