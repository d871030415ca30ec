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
const asked = { membershipCode: 'COOP0001', amount: 5000.15 };
const repayment = { ...asked, loanReferenceNumber: 'LN-1' };
const decided = { status: 'DECLINED', comment: 'Unreadable' };
const change = { kind: 'RESCHEDULE', months: 24, reason: 'School fees' };
const consent = { status: 'ACCEPTED', changeId: 8 };
const kind = { name: 'Emergency', cap: 150_000 };
const goods = { quantity: 2 };
const leaver = { membershipCode: 'C1', date: '10-03-2026' };
const user = { id: 7, firstName: 'Ada' };

it.for([
  ['GET /v1/users/7', (api) => api.users.get(7, signal)],
  [`GET /v1/users/pagination${QUERY}&role=member`, (api) => api.users.page({ ...list, role: 'member' }, signal)],
  ['GET /v1/users/verified/false', (api) => api.users.unverified(signal)],
  [`GET /v1/users/turned-down/pagination${QUERY}`, (api) => api.access.turnedDown(list, signal)],
  [`GET /v1/messages/unsent/pagination${QUERY}`, (api) => api.office.unsent(list, signal)],
  [`GET /v1/investments/pagination${QUERY}`, (api) => api.investments.page(list, signal)],
  [`GET /v1/batches/pagination${QUERY}`, (api) => api.batches.page(list, signal)],
  [`GET /v1/batches/9/records/pagination${QUERY}`, (api) => api.batches.recordsOf(9, list, signal)],
  [
    'GET /v1/reports/financial?startDate=01-03-2026&endDate=31-03-2026',
    (api) => api.reports.financial({ startDate: '01-03-2026', endDate: '31-03-2026' }, signal),
  ],
  ['GET /v1/roles', (api) => api.users.roles(signal)],
  ['GET /v1/members/C1/overview', (api) => api.members.overview('C1', signal)],
  ['GET /v1/members/COOP%2F1', (api) => api.members.get('COOP/1', signal)],
  [`GET /v1/members/pagination${QUERY}`, (api) => api.members.page(list, signal)],
  [
    'GET /v1/members/pagination?page=1&per_page=1&status=MANDATE_PENDING',
    (api) => api.members.countWaiting('MANDATE_PENDING', signal),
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
  [`GET /v1/loans/pagination${QUERY}`, (api) => api.loans.page(list, signal)],
  [`GET /v1/loans/pagination/member/C1${QUERY}`, (api) => api.loans.pageOf('C1', list, signal)],
  [`GET /v1/loans/pagination${COUNT}`, (api) => api.loans.countPending(signal)],
  ['GET /v1/loans/LN%2F1', (api) => api.loans.get('LN/1', signal)],
  ['GET /v1/loans/member/C1/outstanding', (api) => api.loans.outstandingOf('C1', signal)],
  ['GET /v1/loans/guarantees/member/C1', (api) => api.loans.guaranteesOf('C1', signal)],
  [`GET /v1/loanrepayments/pagination${QUERY}`, (api) => api.repayments.page(list, signal)],
  [`GET /v1/loanrepayments/pagination${COUNT}`, (api) => api.repayments.countPending(signal)],
  ['GET /v1/loanrepayments/loan/LN-1', (api) => api.repayments.ofLoan('LN-1', signal)],
  [`GET /v1/withdrawals/pagination${QUERY}`, (api) => api.withdrawals.page(list, signal)],
  [`GET /v1/withdrawals/pagination/member/C1${QUERY}`, (api) => api.withdrawals.pageOf('C1', list, signal)],
  [`GET /v1/withdrawals/pagination${COUNT}`, (api) => api.withdrawals.countPending(signal)],
  [`GET /v1/wallets/pagination${QUERY}`, (api) => api.wallets.page(list, signal)],
  [`GET /v1/wallets/pagination${COUNT}`, (api) => api.wallets.countPending(signal)],
  ['GET /v1/wallets/member/C1', (api) => api.wallets.of('C1', signal)],
  [`GET /v1/wallets/WAL-1/transactions/pagination${QUERY}`, (api) => api.wallets.transactions('WAL-1', list, signal)],
  ['GET /v1/schedules/member/C1', (api) => api.schedules.of('C1', signal)],
  [
    `GET /v1/outstandcontributions/pagination/member/C1${QUERY}`,
    (api) => api.contributions.outstandingOf('C1', list, signal),
  ],
  ['GET /v1/loans/LN%2F1/changes', (api) => api.loanChanges.of('LN/1', signal)],
  [`GET /v1/offers/pagination${QUERY}`, (api) => api.goods.page(list, signal)],
  ['GET /v1/offers/member/C1', (api) => api.goods.openTo('C1', signal)],
  ['GET /v1/offers/3', (api) => api.goods.get(3, signal)],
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
  ['POST /v1/mandates/31/approve', undefined, (api) => api.mandates.approve(31, { comment: '' }, 'k')],
  [
    'POST /v1/mandates/31/approve',
    { comment: 'Welcome' },
    (api) => api.mandates.approve(31, { comment: 'Welcome' }, 'k'),
  ],
  [
    'PUT /v1/mandates/31',
    { ...mandate, comment: 'Too high', id: 31, status: 'DECLINED' },
    (api) => api.mandates.decline(31, mandate, 'Too high', 'k'),
  ],
  ['POST /v1/contributions', items, (api) => api.contributions.submit(items, 'k')],
  ['POST /v1/contributions/status', decisions, (api) => api.contributions.decide(decisions, 'k')],
  ['POST /v1/mandates/31/cancel', undefined, (api) => api.mandates.takeBack(31, 'k')],
  ['POST /v1/requests/LN-1/cancel', undefined, (api) => api.requests.takeBack('LN-1', [], 'k')],
  [
    'POST /v1/requests/CON-1/cancel-together',
    { alongWith: ['REP-1'] },
    (api) => api.requests.takeBack('CON-1', ['REP-1'], 'k'),
  ],
  ['POST /v1/loans/request', asked, (api) => api.loans.request(asked, 'k')],
  ['POST /v1/loans/status', decided, (api) => api.loans.decide(decided, 'k')],
  [
    'POST /v1/loans/LN-1/guarantors/C2',
    { status: 'ACCEPTED' },
    (api) => api.loans.answer('LN-1', 'C2', 'ACCEPTED', 'k'),
  ],
  [
    'PUT /v1/loans/LN-1/guarantors/C2',
    { membershipCode: 'C3' },
    (api) => api.loans.replaceGuarantor('LN-1', 'C2', 'C3', 'k'),
  ],
  ['POST /v1/loanrepayments/submit', repayment, (api) => api.repayments.submit(repayment, 'k')],
  ['POST /v1/loanrepayments/status', [decided], (api) => api.repayments.decide([decided], 'k')],
  ['POST /v1/withdrawals/request', asked, (api) => api.withdrawals.request(asked, 'k')],
  ['POST /v1/withdrawals/status', decided, (api) => api.withdrawals.decide(decided, 'k')],
  ['POST /v1/investments', asked, (api) => api.investments.add(asked, 'k')],
  ['POST /v1/batches/9/status', decided, (api) => api.batches.decide(9, decided, 'k')],
  ['POST /v1/wallets', asked, (api) => api.wallets.create(asked, 'k')],
  ['POST /v1/wallets/credit', asked, (api) => api.wallets.credit(asked, 'k')],
  ['POST /v1/wallets/debit', asked, (api) => api.wallets.debit(asked, 'k')],
  ['POST /v1/wallets/transaction/process', decided, (api) => api.wallets.decide(decided, 'k')],
  ['POST /v1/schedules/member', asked, (api) => api.schedules.create(asked, 'k')],
  ['PUT /v1/schedules/41', asked, (api) => api.schedules.update(41, asked, 'k')],
  ['DELETE /v1/schedules/41', undefined, (api) => api.schedules.remove(41, 'k')],
  ['POST /v1/loans/LN-1/changes', change, (api) => api.loanChanges.request('LN-1', change, 'k')],
  ['POST /v1/loans/LN-1/guarantors/C2', consent, (api) => api.loanChanges.answer('LN-1', 'C2', consent, 'k')],
  ['POST /v1/loan-changes/8/status', decided, (api) => api.loanChanges.decide(8, decided, 'k')],
  ['POST /v1/loan-kinds', kind, (api) => api.office.saveLoanKind(undefined, kind, 'k')],
  ['PUT /v1/loan-kinds/1', kind, (api) => api.office.saveLoanKind(1, kind, 'k')],
  ['POST /v1/offers', goods, (api) => api.goods.offer(goods, 'k')],
  ['POST /v1/offers/3/close', undefined, (api) => api.goods.close(3, 'k')],
  ['POST /v1/offers/3/stock', goods, (api) => api.goods.moveStock(3, goods, 'k')],
  ['POST /v1/offers/3/orders', goods, (api) => api.goods.order(3, goods, 'k')],
  ['POST /v1/members/closure/request', leaver, (api) => api.standing.leave(leaver, 'k')],
  ['POST /v1/members/death/record', leaver, (api) => api.standing.recordDeath(leaver, 'k')],
  ['POST /v1/members/death/confirm', { membershipCode: 'C1' }, (api) => api.standing.confirmDeath('C1', 'k')],
  ['POST /v1/members/death/undo', { membershipCode: 'C1' }, (api) => api.standing.undoDeath('C1', 'k')],
  [
    'POST /v1/members/closure/further-payout',
    { membershipCode: 'C1', fingerprint: 'f1' },
    (api) => api.standing.payFurther('C1', 'f1', 'k'),
  ],
  ['PUT /v1/members/C1/nominees', { nominees: [] }, (api) => api.standing.setNominees('C1', { nominees: [] }, 'k')],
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
