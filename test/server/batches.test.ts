import { expect, test } from 'vitest';
import type { WriteScope } from '../../server/platform/write/write';
import { decideBatch } from '../../server/workflows/batches/decide';
import { getBatch, pageOfBatches } from '../../server/workflows/batches/queries';
import { ok } from '../support/server/client';
import { importsOf, numbered, openingBalance, runningLoan } from '../support/server/imports';
import { openOffice } from '../support/server/office';

const app = await openOffice();
const { send, decide, latest, bringIn } = importsOf(app);

const month = ({ code }: { code: string }, number: number, more: object = {}) => ({
  membershipCode: code,
  contributionDate: `10-0${number}-2027`,
  ...more,
});

test('a batch is decided in month order, tells each member once, and is audited', async () => {
  const ada = await app.addSaver();
  const [{ batchId }] = await ok(
    send(
      'contributions',
      [4, 3, 2, 1].map((each) => month(ada, each)),
      app.secretary,
    ),
  );
  expect(await latest()).toMatchObject({
    id: batchId,
    type: 'contributions',
    status: 'PENDING',
    count: 4,
    pendingTotal: 40_000,
    uploadedBy: { id: app.secretary.id },
  });
  const batch = await ok(app.admin.post(`/batches/${batchId}/status`, { status: 'APPROVED', comment: 'Seen' }));
  expect(batch).toMatchObject({ status: 'APPROVED', total: 40_000, pendingCount: 0, processingComment: 'Seen' });

  const { data } = await ok(ada.get(`/contributions/pagination/member/${ada.code}`));
  expect(data.map((record) => record.amountInvested)).toEqual([5000, 0, 0, 0]);
  const [notice] = (await ok(ada.get(`/notifications/pagination?membershipCode=${ada.code}`))).data;
  expect(notice).toMatchObject({ title: 'Your 4 contributions were approved', body: expect.stringContaining('Seen') });
  const audit = await ok(app.admin.get(`/audit/pagination?search=${batch.reference}`));
  expect(audit.data.map((record) => record.description)).toEqual(['Approved a batch', 'Submitted a batch']);
});

test("an officer's own row needs no proof, and is left for another officer", async () => {
  const [treasurer, ada] = [await app.addSaver({ roleNames: ['admin', 'member'] }), await app.addSaver()];
  const rows = [month(treasurer, 1, { amount: 7000 }), month(ada, 1)];
  const [{ batchId }] = await ok(send('contributions', rows, treasurer));
  expect(await latest(treasurer)).toMatchObject({ pendingCount: 2, ownPendingCount: 1, ownPendingTotal: 7000 });
  expect(await ok(decide(batchId, 'APPROVED', treasurer))).toMatchObject({ status: 'PENDING', pendingTotal: 7000 });
  await app.refuses(403, /is your own/, () => decide(batchId, 'DECLINED', treasurer));
  expect(await ok(decide(batchId, 'DECLINED'))).toMatchObject({ status: 'APPROVED', ownPendingCount: 0 });

  expect(await ok(send('contributions', numbered([month(treasurer, 2)]), treasurer))).toMatchObject([
    { batchId: batchId + 1 },
  ]);
  expect(await ok(treasurer.pay(['10-03-2027']))).toMatchObject([{ batchId: null }]);
  await app.refuses(422, /Proof of payment is required/, () => send('contributions', numbered([month(ada, 2)]), ada));
});

test('one record at fault stops the whole batch; declining it alone lets the rest through', async () => {
  const [ada, obi] = [await app.addSaver(), await app.addSaver()];
  const [, stuck] = await ok(send('contributions', [month(ada, 1, { voluntaryAmount: 0.15 }), month(obi, 1)]));
  await obi.become({ approved: 0 });
  await app.refuses(422, `Membership ${obi.code} has not been approved yet.`, () => decide(stuck.batchId));
  await ok(app.decide([stuck], 'DECLINED'));
  expect(await latest()).toMatchObject({ count: 2, total: 20_000.15, pendingCount: 1, pendingTotal: 10_000.15 });
  await ok(decide(stuck.batchId));

  const records = async (query: string) =>
    (await ok(app.admin.get(`/batches/${stuck.batchId}/records/pagination?${query}`))).data;
  expect(await records('')).toMatchObject([
    {
      member: { membershipCode: ada.code },
      kind: 'Contribution',
      date: '2027-01-10',
      amount: 10_000.15,
      status: 'APPROVED',
    },
    { id: stuck.referenceNumber, status: 'DECLINED' },
  ]);
  for (const query of [`search=${obi.code.toLowerCase()}`, 'search=declined', 'per_page=1&page=2']) {
    expect(await records(query)).toMatchObject([{ id: stuck.referenceNumber }]);
  }
});

test('Double decision: of two officers at once one wins, and declining frees the month and the debt', async () => {
  const ada = await app.addSaver();
  const [loan] = await bringIn('loans', [runningLoan(ada)]);
  const rows = [month(ada, 1, { loanRepayment: 25_000 })];
  const [{ batchId }] = await ok(send('contributions', rows));
  const replies = await Promise.all([app.admin, app.secretary].map((by) => decide(batchId, 'DECLINED', by)));
  expect(replies.map((reply) => reply.status).sort((a, b) => a - b)).toEqual([200, 409]);
  expect((await app.loan(loan)).pendingRepaymentAmount).toBe(0);
  await ok(send('contributions', rows));
  const listed = async (status: string) => (await ok(app.admin.get(`/batches/pagination?status=${status}`))).data[0].id;
  expect([await listed('DECLINED'), await listed('PENDING')]).toEqual([batchId, batchId + 1]);
});

test('an officer sees and decides only the types that their permissions reach', async () => {
  const ada = await app.addSaver();
  await bringIn('loans', [runningLoan(ada)]);
  const [payroll] = await ok(send('contributions', [month(ada, 5, { loanRepayment: 100 })]));
  const [balance] = await ok(send('balances', [openingBalance(ada)]));
  await app.refuses(403, /permission/, () => decide(balance.batchId, 'APPROVED', app.secretary));

  // No role is this narrow, so the services are asked directly.
  const asClerk = <T>(work: (scope: WriteScope) => Promise<T>) => {
    const roles = [{ name: 'secretary', permissions: [{ name: 'contributions:update' }] }];
    return app.act((scope) => work({ ...scope, actor: { ...scope.actor!, roles } }), app.secretary.id);
  };
  const { data } = await asClerk((scope) => pageOfBatches(scope, { page: 1, per_page: 500, sort: 'createdAt' }));
  expect(new Set(data.map((batch) => batch.type))).toEqual(new Set(['contributions']));
  await expect(asClerk((scope) => getBatch(scope, balance.batchId))).rejects.toMatchObject({ status: 403 });
  const approving = asClerk((scope) => decideBatch(scope, payroll.batchId, { status: 'APPROVED', comment: null }));
  await expect(approving).rejects.toThrow(/holds loan repayments/);
});
