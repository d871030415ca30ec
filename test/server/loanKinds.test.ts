import { expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { startCredit } from '../support/server/credit';

const EMERGENCY = {
  name: 'Emergency',
  cap: 50_000,
  tenorOfLoan: 4,
  eligibleContributionPeriod: 0,
  noOfGuarantorRequired: 1,
  fromPercentSavingsRequiresGuarantor: 25,
};

async function withKind(terms?: object) {
  const app = await startCredit();
  const kind = await ok(app.admin.post('/loan-kinds', { ...EMERGENCY, ...terms }));
  return { app, kind, ada: await app.addHolder(), obi: await app.addHolder(), of: { kindId: kind.id } };
}

test("a kind has its own cap, months and guarantor rule, and an ordinary loan keeps the policy's", async () => {
  const { app, ada, obi, of } = await withKind();
  await app.refuses(422, 'Emergency loans are capped at ₦50,000.00.', () => ada.borrow(50_000.01, [obi], of));
  await app.refuses(422, /all 1 required guarantor/, () => ada.borrow(25_000.01, [], of));
  await app.refuses(422, 'This kind of loan runs for at most 4 months.', () =>
    ada.borrow(1000, [], { ...of, months: 5 }),
  );

  expect(await ada.loanOf(40_000, [obi], of)).toMatchObject({
    kind: { name: 'Emergency' },
    tenorOfLoan: 4,
    installmentAmount: 10_000,
  });
  await app.refuses(422, /and ₦40,000.00 of that is already owed or asked for/, () => ada.borrow(10_001, [obi], of));
  const ordinary = await ada.loanOf(60_000);
  expect([ordinary.kind, ordinary.tenorOfLoan]).toEqual([undefined, 12]);
});

test('a member may choose fewer months, and never more', async () => {
  const { app, ada } = await withKind();
  expect(await ada.loanOf(60_000, [], { months: 5 })).toMatchObject({ tenorOfLoan: 5, installmentAmount: 12_000 });
  await app.refuses(422, /at most 12 months/, () => ada.borrow(1000, [], { months: 13 }));
});

test("a kind's waiting period takes the place of the policy's", async () => {
  const { app, of } = await withKind({ noOfGuarantorRequired: 0 });
  const newcomer = await app.addSaver();
  await app.deduct(newcomer, '10-06-2027', 10_000);
  const ask = (more?: object) =>
    newcomer.post('/loans/request', { membershipCode: newcomer.code, requestAmount: 15_000, ...more });
  await app.refuses(422, /needs 6 months/, ask);
  expect((await app.approve('loan', await ok(ask(of)))).status).toBe(200);
});

test('approval checks the kind as it is then, and a kind that is no longer offered takes no request', async () => {
  const { app, kind, ada, of } = await withKind();
  const asked = await ok(ada.borrow(20_000, [], of));
  await ok(app.admin.put(`/loan-kinds/${kind.id}`, { ...EMERGENCY, cap: 15_000, isOffered: false }));
  await app.refuses(422, /capped at ₦15,000.00/, () => app.approve('loan', asked));
  await app.refuses(422, 'This kind of loan is not offered.', () => ada.borrow(1000, [], of));
  await app.refuses(409, /already a kind of loan called EMERGENCY/, () =>
    app.admin.post('/loan-kinds', { ...EMERGENCY, name: 'EMERGENCY' }),
  );
});

test('saving the configuration, as a program that knows no kinds does, keeps them', async () => {
  const { app, kind } = await withKind();
  const [{ loanKinds, ...settings }] = await app.read('/configurations');
  expect(loanKinds).toEqual([kind]);
  expect((await ok(app.admin.put(`/configurations/${settings.id}`, settings))).loanKinds).toEqual([kind]);
});
