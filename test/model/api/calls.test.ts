// Each call's method, path, query and body, as the specification gives them.
import { expect, it } from 'vitest';
import { connect } from './stubServer';

const { signal } = new AbortController();
const list = { page: 2, per_page: 10, sort: 'firstName', search: 'Adé & Co' };
const QUERY = '?page=2&per_page=10&sort=firstName&search=Ad%C3%A9+%26+Co';
const COUNT = '?search=PENDING&per_page=1';
const credentials = { uniqueParameter: 'ada', password: 'secret' };
const reset = { verificationCode: 'c0de', uniqueParameter: 'ada', newPassword: 'new-secret' };
const mandate = { membershipCode: 'COOP0001', name: 'Monthly', amount: 5000, startDate: '01-03-2026', active: true };
const items = [{ membershipCode: 'COOP0001', contributionDate: '10-03-2026', savingsAmount: 5000.15 }];
const decisions = [{ contributionReferenceNumber: 'CON-1', contributionStatus: 'DECLINED', comment: 'Unreadable' }];
const user = { id: 7, firstName: 'Ada' };

it.for([
  ['GET /v1/users/7', (api) => api.users.get(7, signal)],
  [`GET /v1/users/pagination${QUERY}&role=member`, (api) => api.users.page({ ...list, role: 'member' }, signal)],
  ['GET /v1/users/verified/false', (api) => api.users.unverified(signal)],
  ['GET /v1/roles', (api) => api.users.roles(signal)],
  ['GET /v1/members/COOP%2F1', (api) => api.members.get('COOP/1', signal)],
  [`GET /v1/members/pagination${QUERY}`, (api) => api.members.page(list, signal)],
  [
    'GET /v1/members/pagination?page=1&per_page=1&status=MANDATE_PENDING',
    (api) => api.members.countWithPendingMandate(signal),
  ],
  [
    'GET /v1/mandates/pagination/COOP0001?page=1&per_page=3',
    (api) => api.mandates.page('COOP0001', { page: 1, per_page: 3, search: '', status: undefined }, signal),
  ],
  [`GET /v1/contributions/pagination${QUERY}`, (api) => api.contributions.page(list, signal)],
  [`GET /v1/contributions/pagination/member/C1${QUERY}`, (api) => api.contributions.pageOf('C1', list, signal)],
  [`GET /v1/contributions/pagination${COUNT}`, (api) => api.contributions.countPending(signal)],
  [`GET /v1/contributions/pagination/member/C1${COUNT}`, (api) => api.contributions.countPendingOf('C1', signal)],
  [
    `GET /v1/outstandcontributions/pagination/member/C1${COUNT}`,
    (api) => api.contributions.countOutstandingOf('C1', signal),
  ],
  ['GET /v1/contributions/months/member/C1', (api) => api.contributions.paidMonthsOf('C1', signal)],
  ['GET /v1/cooperatives/profile', (api) => api.cooperatives.profile(signal)],
])('reads %s', async ([line, call]) => {
  const { api, requests } = await connect();
  await call(api);
  expect(requests).toMatchObject([{ line, body: '', headers: { authorization: 'Bearer first-token' } }]);
});

it.for([
  ['POST /v1/auth/register', user, (api) => api.users.register(user, 'k')],
  ['GET /v1/auth/verify/email/c0de', undefined, (api) => api.users.verifyEmail('c0de', 'k')],
  ['PUT /v1/users/7/profile', user, (api) => api.users.updateProfile(user, 'k')],
  ['POST /v1/mandates', mandate, (api) => api.mandates.create(mandate, 'k')],
  ['PUT /v1/mandates/31', mandate, (api) => api.mandates.update(31, mandate, 'k')],
  ['POST /v1/mandates/31/approve', undefined, (api) => api.mandates.approve(31, 'k')],
  ['PUT /v1/mandates/31', { ...mandate, id: 31, status: 'DECLINED' }, (api) => api.mandates.decline(31, mandate, 'k')],
  ['POST /v1/contributions', items, (api) => api.contributions.submit(items, 'k')],
  ['POST /v1/contributions/status', decisions, (api) => api.contributions.decide(decisions, 'k')],
])('writes %s with its key', async ([line, body, call]) => {
  const { api, requests } = await connect();
  await call(api);
  expect(requests).toMatchObject([
    {
      line,
      body: JSON.stringify(body) ?? '',
      headers: { authorization: 'Bearer first-token', 'idempotency-key': 'k' },
    },
  ]);
});

it.for([
  ['POST /v1/auth/login', credentials, (api) => api.auth.login(credentials)],
  ['POST /v1/auth/password/request/email', { identifier: 'a@b.ng' }, (api) => api.auth.requestResetLink('a@b.ng')],
  ['POST /v1/auth/password/reset', reset, (api) => api.auth.resetPassword(reset)],
])('sends %s for a visitor, with neither token nor key', async ([line, body, call]) => {
  const { api, requests, queue, session } = await connect();
  session.token = null;
  queue.push({ body: { data: { token: 't', user } } });
  await call(api);
  expect(requests).toMatchObject([
    { line, body: JSON.stringify(body), headers: { 'content-type': 'application/json' } },
  ]);
  expect(Object.keys(requests[0].headers)).not.toContain('authorization');
  expect(Object.keys(requests[0].headers)).not.toContain('idempotency-key');
});
