import { expect, it } from 'vitest';
import { Deferred } from '../../../src/domain/failure';
import { connect } from './stubServer';

const { signal } = new AbortController();
const sent = (requests) => requests.map(({ line, body }) => (body ? [line, JSON.parse(body)] : [line]));

it("sends the member lifecycle's calls", async () => {
  const { api, requests } = await connect();
  const membershipCode = 'C1';
  await api.standing.suspend('C1', 'k');
  await api.standing.unsuspend('C1', 'k');
  await api.standing.requestClosure('C1', 'k');
  await api.standing.decideClosure({ membershipCode, closureStatus: 'CLOSED', deleteAccount: true }, 'k');
  await api.standing.requestReopening('C1', 'k');
  await api.standing.decideReopening({ membershipCode, openStatus: 'OPENED' }, 'k');
  expect(sent(requests)).toEqual([
    ['POST /v1/members/C1/suspend'],
    ['POST /v1/members/C1/unsuspend'],
    ['POST /v1/members/closure/request', { membershipCode, closureStatus: 'REQUEST_ACCOUNT_CLOSE' }],
    ['POST /v1/members/closure/confirm', { membershipCode, closureStatus: 'CLOSED', deleteAccount: true }],
    ['POST /v1/members/reopen/request', { membershipCode, openStatus: 'REQUEST_ACCOUNT_OPEN' }],
    ['POST /v1/members/reopen/confirm', { membershipCode, openStatus: 'OPENED' }],
  ]);
});

it('makes a call for each difference in access, and none for the rest', async () => {
  const { api, requests } = await connect();
  await api.access.change(7, { roleIds: ['admin'], permIds: [] }, { roleIds: [], permIds: ['loans:update'] });
  expect(sent(requests)).toEqual([
    ['POST /v1/users/roles', { userIds: [7], roleIds: ['admin'] }],
    ['POST /v1/users/permissions/remove', { userIds: [7], permIds: ['loans:update'] }],
  ]);
});

it.for([
  [{}, 'It cannot be removed.'],
  [{ status: 403 }, 'Only part of the change was saved. Open Manage Access again to see which.'],
])('undoes a grant when a removal is refused, or says that it could not: %#', async ([undoing, message]) => {
  const { api, requests, queue } = await connect();
  const done = { body: { data: [] } };
  queue.push(done, { status: 422, body: { message: 'It cannot be removed.' } }, { ...done, ...undoing });
  const change = api.access.change(7, { roleIds: [], permIds: ['loans:update'] }, { roleIds: ['admin'], permIds: [] });
  await expect(change).rejects.toThrow(message);
  expect(sent(requests)).toEqual([
    ['POST /v1/users/permissions', { userIds: [7], permIds: ['loans:update'] }],
    ['POST /v1/users/roles/remove', { userIds: [7], roleIds: ['admin'] }],
    ['POST /v1/users/permissions/remove', { userIds: [7], permIds: ['loans:update'] }],
  ]);
});

it('reads the first configuration, or none', async () => {
  const { api, queue } = await connect();
  queue.push({ body: { data: [{ id: 4 }] } }, { body: { data: [] } });
  expect([await api.office.settings(signal), await api.office.settings(signal)]).toEqual([{ id: 4 }, null]);
});

it('asks a server that lists no features for no preview, search or notifications', async () => {
  const { api, requests } = await connect([]);
  const replies = [
    api.standing.previewClosure('C1', signal),
    api.office.search('ade', signal),
    api.notifications.countUnread(null, signal),
    api.notifications.latest('C1', signal),
  ];
  expect([await Promise.all(replies), requests]).toEqual([[null, [], 0, []], []]);
});

it("gives the server's message when a download is refused", async () => {
  const { api, queue } = await connect();
  queue.push({ status: 422, body: { message: 'Every member has a password.' } });
  await expect(api.access.downloadLinks()).rejects.toThrow('Every member has a password.');
});

it.for([
  [{ body: { data: [] } }, 'What you gave waits for a second officer. The rest is saved.'],
  [{ status: 422, body: {} }, 'What you gave waits for a second officer. Nothing has been removed.'],
])('never reports a deferred grant as done: %#', async ([removal, message]) => {
  const { api, queue } = await connect();
  queue.push({ status: 202, body: { data: { deferred: true }, message: 'It waits.' } }, removal);
  const change = api.access.change(7, { roleIds: ['admin'], permIds: [] }, { roleIds: ['secretary'], permIds: [] });
  await expect(change).rejects.toEqual(new Deferred(message));
});

it('takes a deferred download for no file', async () => {
  const { api, queue } = await connect();
  queue.push({ status: 202, body: { data: { deferred: true }, message: 'It waits.' } });
  await expect(api.access.downloadLinks()).rejects.toEqual(new Deferred('It waits.'));
});
