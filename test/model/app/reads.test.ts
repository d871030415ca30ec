import { expect, it } from 'vitest';
import { aContribution, ada, admin, pageOf } from '../../support/samples';
import { openApp } from './openApp';

const PAGE = 'contributions.page';
const shown = (list) => list.getSnapshot().context.result.data.map(({ referenceNumber }) => referenceNumber);
const rowsOf = (referenceNumber: string, lastPage = 1) =>
  pageOf([aContribution({ referenceNumber })], { last_page: lastPage });

it('Last page: deciding its only pending row shows the page before', async () => {
  const app = await openApp(admin, 'contributions', { [PAGE]: null });
  const list = app.part('list');
  list.send({ type: 'filter.change', filters: { status: 'PENDING' } });
  await app.answer(PAGE, rowsOf('CON-1', 2));
  list.send({ type: 'page.next' });
  await app.answer(PAGE, rowsOf('CON-11', 2));

  const decision = await app.openDialog('decision', { request: [aContribution()], verdict: 'APPROVED' });
  decision.send({ type: 'confirm' });
  await app.answer('contributions.decide');
  await app.answer(PAGE, pageOf([]));
  await app.answer(PAGE, rowsOf('CON-1'));

  expect(app.sent(PAGE).slice(-2)).toMatchObject([[{ page: 2 }], [{ page: 1, status: 'PENDING' }]]);
  expect([list.getSnapshot().value, shown(list)]).toEqual(['ready', ['CON-1']]);
});

it('Stale reply: the results for "ade" stay when those for "ad" come last', async () => {
  const app = await openApp(admin, 'contributions', { [PAGE]: null });
  const list = app.part('list');
  list.send({ type: 'search.change', search: 'ad' });
  await app.wait(500);
  const stale = app.world.network.latest(PAGE);
  list.send({ type: 'search.change', search: 'ade' });
  await app.wait(500);
  await app.answer(PAGE, rowsOf('for ade'));
  stale.resolve(rowsOf('for ad'));
  await app.wait(0);
  expect(shown(list)).toEqual(['for ade']);
  expect(stale.signal.aborted).toBe(true);
});

it('searches once, 500 ms after the last key', async () => {
  const app = await openApp(admin, 'contributions');
  for (const search of ['a', 'ad', 'ade']) {
    app.part('list').send({ type: 'search.change', search });
    await app.wait(499);
  }
  expect(app.sent(PAGE)).toHaveLength(1);
  await app.wait(1);
  expect(app.sent(PAGE).slice(1)).toMatchObject([[{ search: 'ade' }]]);
});

it.for([
  { name: 'switching profile', event: { type: 'profile.switch', membershipCode: 'FARM0009' } },
  { name: 'signing out', event: { type: 'logout' } },
])('$name stops every actor of the old profile, and aborts its reads', async ({ event }) => {
  const unanswered = { 'contributions.pageOf': null, 'contributions.countPendingOf': null, 'members.get': null };
  const app = await openApp(ada, 'contributions', unanswered);
  await app.openDialog('wizard', { member: ada.members[0] });
  const { network } = app.world;
  const [before, reads] = [app.world.running(), network.waiting()];
  const chartsOf = (actors) => actors.flatMap((actor) => actor.getSnapshot().machine?.id ?? []);
  expect(chartsOf(before)).toEqual(expect.arrayContaining(['shell', 'banner', 'pagedList', 'contributionWizard']));

  await app.send(event);
  const survivors = app.world.running().filter((actor) => before.includes(actor));
  expect(chartsOf(survivors)).toEqual(['app', 'navigation', 'toasts', 'session', 'connection']);
  expect(reads.map(({ signal }) => signal.aborted)).toEqual([true, true, true]);
  expect(network.waiting().filter(({ request }) => request.includes('COOP0001'))).toEqual([]);
});
