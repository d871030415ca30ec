import { expect, test } from 'vitest';
import { newConfiguration } from '../../src/domain/configuration';
import { bankOf } from '../support/server/bank';
import { ok } from '../support/server/client';
import { RAM, startCredit, SUPPLIER } from '../support/server/credit';
import { controlOf } from '../support/server/dualControl';
import { DEFAULTERS } from '../support/server/treasury';

async function onOffer(terms?: object) {
  const app = await startCredit();
  return { app, ada: await app.addHolder(200_000), ram: await app.offer(terms) };
}

async function delivered() {
  const { app, ada, ram } = await onOffer();
  await ok(app.moveStock(ram, 'PURCHASE', 1));
  return { app, ada, ram, sale: await ok(app.approve('loan', await ok(app.order(ram, ada)))) };
}

const incomeOf = async (app) => -(await app.trialBalance()).income;

test('only delivery from stock makes the sale and the debt', async () => {
  const { app, ada, ram } = await onOffer();
  expect(await ok(ada.get(`/offers/member/${ada.code}`))).toMatchObject([
    { cost: 150_000, margin: 15_000, installmentAmount: 27_500, left: 2 },
  ]);
  const order = await ok(app.order(ram, ada));
  expect(await ada.profile()).toMatchObject({ outstandingLoanBalance: 0, pendingLoanAmount: 165_000 });
  await app.refuses(422, /not enough of Ram in stock/, () => app.approve('loan', order));
  expect((await app.read('/desk')).waiting).toEqual([]);

  await ok(app.moveStock(ram, 'PURCHASE', 1, { accountInfo: SUPPLIER }));
  expect(await app.list('/payouts')).toMatchObject([
    { kind: 'purchase', amount: 150_000, member: null, payee: 'Kara Livestock', accountInfo: SUPPLIER },
  ]);
  expect(await app.trialBalance()).toMatchObject({ stock: 150_000, bank: 51_500 });
  await app.refuses(422, /approved whole/, () => app.approve('loan', order, 100_000));

  expect(await ok(app.approve('loan', order))).toMatchObject({
    outstandingLoanBalance: 165_000,
    installmentAmount: 27_500,
  });
  expect(await app.trialBalance()).toEqual({
    bank: 51_500,
    loan: 165_000,
    unearnedMargin: -15_000,
    savings: -200_000,
    investment: -1500,
  });
  expect(await app.read('/books/balance-sheet')).toMatchObject({ totalAssets: 201_500, totalLiabilities: 201_500 });
  expect(await app.list('/payouts')).toHaveLength(1);
  const { cashFlow } = await app.read('/reports/financial?startDate=01-06-2027&endDate=30-06-2027');
  expect(cashFlow).toMatchObject([{ totalOut: 150_000 }]);
});

test('the margin becomes income as it is paid, however it is paid, and goes back with a reversal', async () => {
  const { app, ada, sale } = await delivered();
  expect((await app.sheetFor('2027-07'))[ada.code]).toEqual([10_000, 27_500]);
  const first = await ok(app.pay(sale, 27_500));
  expect(await incomeOf(app)).toBe(2500);
  await ok(app.change(sale, 'REPAY_FROM_SAVINGS', { amount: 27_500 }));
  app.on('2027-10-01');
  expect(await app.list('/arrears')).toMatchObject([{ overdueAmount: 27_500, outstandingLoanBalance: 110_000 }]);
  await ok(app.recover(sale));
  expect(await incomeOf(app)).toBe(7500);

  const [margin] = await app.list('/books/entries', 'search=margin');
  await app.refuses(422, /Reverse that repayment instead/, () => app.askToReverse(margin));
  await app.reverse(first);
  expect([await incomeOf(app), (await app.trialBalance('30-06-2027')).income]).toEqual([5000, -2500]);
  await app.refuses(422, /debt for goods, which never grows/, () => app.askChange(sale, 'TOP_UP', { amount: 1 }));

  await ok(app.leave(ada, 'RETIRED'));
  await ok(app.closeAccount(ada));
  expect((await app.read('/books/income-and-expenditure?startDate=01-01-2027&endDate=31-12-2027')).income).toEqual([
    { name: 'Margin on goods sold on credit', amount: 15_000 },
  ]);
});

test('a write-off of goods costs what is owed less the margin that was never earned', async () => {
  const app = await startCredit();
  await app.reconfigure({ ...DEFAULTERS, loanPolicy: { ...newConfiguration().loanPolicy, noOfGuarantorRequired: 0 } });
  const [ada, ram] = [await app.addHolder(108_500), await app.offer()];
  await ok(app.moveStock(ram, 'PURCHASE', 1));
  const sale = await ok(app.approve('loan', await ok(app.order(ram, ada))));
  app.on('2028-01-01');
  // Savings and investment pay four installments of the six.
  await ok(app.recover(sale));
  expect(await ok(app.change(sale, 'WRITE_OFF'))).toMatchObject({ amount: 55_000, preview: { expense: 50_000 } });
  expect(await app.trialBalance()).toEqual({ bank: -40_000, income: -10_000, expenses: 50_000 });
});

test('two members cannot take the last one, and an order that is taken back frees it', async () => {
  const { app, ada, ram } = await onOffer({ quantity: 1 });
  const obi = await app.addHolder(200_000);
  const replies = await Promise.all([app.order(ram, ada), app.order(ram, obi)]);
  expect(replies.map(({ message }) => message)).toEqual(expect.arrayContaining([undefined, 'Ram is sold out.']));
  const [winner, loser] = replies[0].status === 201 ? [ada, obi] : [obi, ada];
  await ok(winner.takeBack(replies.find(({ status }) => status === 201).data));
  expect((await app.order(ram, loser)).status).toBe(201);
});

test('an order counts toward the limit, needs guarantors as a loan does, and ends with the closing day', async () => {
  const { app, ram } = await onOffer({ closesOn: '20-06-2027' });
  const [obi, eze, bola] = [await app.addHolder(), await app.addHolder(), await app.addHolder()];
  await app.refuses(422, /maximum loanable limit of NGN 200,000/, () => app.order(ram, obi, { quantity: 2 }));
  await app.refuses(422, /2 required guarantor/, () => app.order(ram, obi));
  const order = await ok(app.order(ram, obi, { guarantors: [eze.code, bola.code] }));
  await app.refuses(422, /limit of NGN 35,000/, () => obi.borrow(35_001, [eze, bola]));
  app.on('2027-06-21');
  await app.refuses(409, 'Orders for Ram closed on Jun 20, 2027.', () => app.order(ram, eze));

  await ok(app.moveStock(ram, 'PURCHASE', 1));
  for (const each of [eze, bola]) await ok(each.answer(order, 'ACCEPTED'));
  await ok(app.approve('loan', order));
  expect(await app.holds(order)).toEqual([32_500, 32_500]);
});

test('unsold stock is returned or written down, and each move can be reversed', async () => {
  const { app, ada, ram } = await onOffer({ quantity: 3 });
  await app.refuses(422, /At most 3 more can be bought/, () => app.moveStock(ram, 'PURCHASE', 4));
  await ok(app.moveStock(ram, 'PURCHASE', 3));
  const order = await ok(app.order(ram, ada));
  await app.refuses(422, /At most 2 can be returned/, () => app.moveStock(ram, 'RETURN', 3));
  await ok(app.moveStock(ram, 'RETURN', 1, { refund: 140_000 }));
  await ok(app.moveStock(ram, 'WRITE_DOWN', 1));
  await ok(app.approve('loan', order));
  expect(await app.trialBalance()).toMatchObject({ expenses: 160_000, bank: 201_500 - 450_000 + 140_000 });

  const [writeDown, returned, purchase] = (await app.read(`/offers/${ram.id}`)).moves;
  await app.refuses(422, /have left the stock/, () => app.askToReverse(purchase));
  for (const record of [order, writeDown, returned]) await app.reverse(record);
  expect(await app.read(`/offers/${ram.id}`)).toMatchObject({ inStock: 3, left: 3 });
  await app.reverse(purchase);
  expect(await app.trialBalance()).toEqual({ bank: 201_500, savings: -200_000, investment: -1500 });
  expect(await app.list('/payouts')).toMatchObject([{ status: 'CANCELLED' }]);
});

test('a purchase is paid through a run and the statement, and under dual control waits for a second officer', async () => {
  const { app, ram } = await onOffer();
  const [control, bank] = [controlOf(app), bankOf(app)];
  await control.turnOn({ sellsGoods: true });
  const proposal = await control.seconded(() => app.moveStock(ram, 'PURCHASE', 1, { accountInfo: SUPPLIER }));
  expect(proposal).toMatchObject({ amount: 150_000, summary: `Buy Stock: 1 for offer ${ram.reference}` });
  const [{ reference }] = await bank.payouts('DUE');
  await bank.release(reference);
  const [line] = await bank.store(['2027-06-15', `${reference} Purchase of goods`, -150_000]);
  expect((await bank.lines())[0].suggestion).toMatchObject({ references: [reference], sure: true });
  await ok(bank.match(line, [reference]));
  expect(await bank.payouts()).toMatchObject([{ status: 'PAID' }]);
});

test('a cooperative that sells nothing has no account for goods', async () => {
  const app = await startCredit();
  const names = async () =>
    (await app.read('/books/trial-balance')).accounts.map(({ account, part }) => part ?? account);
  expect(await names()).not.toContain('stock');
  await app.refuses(422, 'The price cannot be below the cost.', () =>
    app.admin.post('/offers', { ...RAM, price: 149_999 }),
  );
  await app.offer();
  expect(await names()).toContain('stock');
});
