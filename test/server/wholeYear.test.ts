// Every expected figure was worked out on paper from the rules, and the working stands beside it.
import { creditOf, nominee, type Credit } from '../support/server/credit';
import { expect, test } from 'vitest';
import { newConfiguration } from '../../src/domain/configuration';
import { ok } from '../support/server/client';
import { takeSteps } from '../support/server/standing';
import { DEFAULTERS, startTreasury, type Treasury } from '../support/server/treasury';

type Diary = Record<string, () => Promise<unknown>>;

async function live(app: Treasury, diary: Diary) {
  for (const day of Object.keys(diary).sort()) {
    app.on(day);
    await diary[day]();
  }
}

async function runTheYear(app: Treasury) {
  app.on('2027-01-02');
  await app.reconfigure({ ...DEFAULTERS, loanPolicy: { ...newConfiguration('COOP').loanPolicy, tenorOfLoan: 6 } });
  async function join(monthly: number, lastMonth: number) {
    const member = await app.addMember();
    await app.approvedMandate(member, monthly, '01-01-2027');
    return { ...member, lastMonth };
  }
  const members = [await join(20_000, 12), await join(10_000, 12), await join(10_000, 6), await join(5000, 9)];
  const [ada, bala, chidi, dayo] = members;
  const approved = async (kind, path: string, body: object) =>
    ok(app.approve(kind, [await ok(app.superadmin.post(path, body))].flat()[0]));
  let extra, venture, loan;

  const diary: Diary = {
    '2027-02-10': async () => {
      const wallet = await ok(
        ada.post('/wallets', { membershipCode: ada.code, name: 'Hajj', startDate: '10-02-2027' }),
      );
      await approved('transaction', '/wallets/credit', { walletId: wallet.walletID, amount: 6000 });
    },
    '2027-03-15': () => app.enter('expenses', 'bank', 2500.3, '15-03-2027', 'Passbooks'),
    '2027-04-05': async () => {
      const item = { membershipCode: bala.code, contributionDate: '05-04-2027', extraOnly: true, savingsAmount: 8000 };
      [extra] = await approved('contribution', '/contributions', [item]);
    },
    '2027-04-12': () => app.reverse(extra),
    '2027-05-01': async () => {
      const terms = {
        name: 'Maize',
        profit: 20_000,
        principal: 100_000,
        date: '01-05-2027',
        expirationDate: '30-11-2027',
      };
      venture = await ok(app.admin.post('/investments', terms));
    },
    '2027-07-01': async () => {
      loan = await ok(
        chidi.post('/loans/request', {
          membershipCode: chidi.code,
          requestAmount: 84_000,
          guanratorMemberCodes: [ada.code, bala.code],
        }),
      );
      for (const each of [ada, bala])
        await ok(each.post(`/loans/${loan.loanReferenceNumber}/guarantors/${each.code}`, { status: 'ACCEPTED' }));
      await ok(app.approve('loan', loan));
    },
    '2027-08-01': () => approved('repayment', '/loanrepayments/submit', { membershipCode: chidi.code, amount: 4000 }),
    '2027-09-20': () =>
      approved('withdrawal', '/withdrawals/request', { membershipCode: ada.code, requestAmount: 10_000 }),
    '2027-10-10': () => takeSteps(app.admin, dayo, 'requestClosure', 'confirmDeletion'),
    '2027-11-30': () =>
      ok(
        app.admin.post(`/investments/${venture.id}/result`, {
          outcome: 'PROFIT',
          amount: 18_000.55,
          date: '30-11-2027',
        }),
      ),
    // Five installments of 14,000 less 4,000 paid: 45,000 of savings, 15,000 of investment, and 3,000 a guarantor.
    '2027-12-10': () => ok(app.admin.post(`/loans/${loan.loanReferenceNumber}/recovery`)),
    '2028-01-15': () =>
      ok(app.admin.post('/distributions', { startMonth: '2027-01', endMonth: '2027-12', educationPercent: 10 })),
  };
  for (let month = 1; month <= 12; month++) {
    const contributionDate = `2027-${String(month).padStart(2, '0')}-25`;
    const payroll = members
      .filter((each) => month <= each.lastMonth)
      .map(({ code }) => ({ membershipCode: code, contributionDate }));
    diary[contributionDate] = async () =>
      ok(app.decide(await ok(app.secretary.post('/contributions', payroll)), 'APPROVED'));
  }
  await live(app, diary);
  return { members, loan };
}

const NOTHING = { savings: 0, investment: 0, profit: 0, wallets: 0, loans: 0 };

// Three months go to savings, and each later one is halved.
const AT_YEAR_END = [
  { ...NOTHING, savings: 60_000 + 90_000 - 10_000 - 3000, investment: 90_000, wallets: 6000 },
  { ...NOTHING, savings: 30_000 + 45_000 - 3000, investment: 45_000 },
  { ...NOTHING, loans: 84_000 - 4000 - 66_000 },
  NOTHING,
];

// The 25ths of April to December leave 251, 221, 190, 160, 129, 98, 68, 37 and 7 days: 1,161 in all.
// Weights: 10,000 × 1,161; 5,000 × 1,161; 5,000 × 662 less 15,000 × 22. They add up to 20,395,000.
// Of 1,046,267 kobo that is 595,594.99, 297,797.50 and 152,874.51, and the two spare kobo go to the first and last.
const SHARES = [5955.95, 2977.97, 1528.75, 0];

test('a whole year agrees to the kobo in the statements, the books and the report cards', async () => {
  const app = await startTreasury();
  const { members, loan } = await runTheYear(app);
  const YEAR = 'startDate=01-01-2027&endDate=31-12-2027';

  // 465,000 + 6,000 + 4,000 + 18,000.55 came in; 10,000 + 84,000 + 45,000 + 2,500.30 went out.
  const yearEnd = {
    bank: 351_500.25,
    loan: 14_000,
    savings: -209_000,
    investment: -135_000,
    wallet: -6000,
    income: -18_000.55,
    expenses: 2500.3,
  };
  expect(await app.trialBalance('31-12-2027')).toEqual(yearEnd);
  expect(await app.read('/books/trial-balance?date=31-12-2027')).toMatchObject({
    totalDebit: 368_000.55,
    totalCredit: 368_000.55,
  });
  expect(await app.trialBalance('30-06-2027')).toEqual({
    bank: 173_499.7,
    investmentsHeld: 100_000,
    savings: -202_500,
    investment: -67_500,
    wallet: -6000,
    expenses: 2500.3,
  });
  expect(await app.read(`/books/income-and-expenditure?${YEAR}`)).toMatchObject({
    income: [{ name: 'Return from Maize', amount: 18_000.55 }],
    expenses: [{ name: 'Passbooks', amount: 2500.3 }],
    surplus: 15_500.25,
  });
  expect(await app.read('/books/balance-sheet?date=31-12-2027')).toMatchObject({
    totalAssets: 365_500.25,
    totalLiabilities: 350_000,
    totalFunds: 15_500.25,
  });
  expect(await app.read('/books/members/pagination?date=31-12-2027')).toMatchObject({
    data: AT_YEAR_END,
    totals: { savings: 209_000, investment: 135_000, profit: 0, wallets: 6000, loans: 14_000 },
  });
  const report = await app.read(`/reports/financial?${YEAR}`);
  expect(report.trialBalance).toEqual({
    totalMemberSavings: 209_000,
    totalMemberInvestments: 135_000,
    totalMemberProfits: 0,
    totalOutstandingLoans: 14_000,
  });
  // April's 8,000 is netted out by its reversal, and December's recovery brought in no cash.
  expect(report.cashFlow.map((month) => month.totalIn / 1000)).toEqual([
    45, 45, 45, 45, 45, 45, 35, 39, 35, 30, 30, 30,
  ]);

  // A quarter of 15,500.25, then a tenth of the 11,625.19 left.
  const shared = { reserveFund: -3875.06, educationFund: -1162.52, profit: -10_462.67, distributedSurplus: 15_500.25 };
  expect(await app.trialBalance()).toEqual({ ...yearEnd, ...shared });
  expect(await app.read('/books/balance-sheet')).toMatchObject({
    funds: [3875.06, 1162.52, 0, 0].map((amount) => ({ amount })),
    totalAssets: 365_500.25,
    totalLiabilities: 360_462.67,
    totalFunds: 5037.58,
  });
  expect(
    (await app.read('/reports/financial?startDate=01-01-2028&endDate=15-01-2028')).trialBalance.totalMemberProfits,
  ).toBe(10_462.67);

  for (const [at, { code }] of members.entries()) {
    const [before, after] = [AT_YEAR_END[at], { ...AT_YEAR_END[at], profit: SHARES[at] }];
    expect(await app.read(`/members/${code}/statement?${YEAR}`)).toMatchObject({
      openingBalances: NOTHING,
      closingBalances: before,
    });
    expect(await app.read(`/members/${code}/statement?startDate=01-01-2028&endDate=31-01-2028`)).toMatchObject({
      openingBalances: before,
      closingBalances: after,
    });
    expect(await app.read(`/members/${code}`)).toMatchObject({
      savingsBalance: after.savings,
      investmentBalance: after.investment,
      profitBalance: after.profit,
      outstandingLoanBalance: after.loans,
    });
  }
  expect(await app.holds(loan)).toEqual([7000, 7000]);
  expect(await app.list('/arrears')).toMatchObject([{ overdueAmount: 14_000, daysOverdue: 14 }]);
  expect((await app.read('/reports/summary/contributions')).approvedContributionSummary).toEqual({
    totalAmount: 465_000,
    totalCount: 39,
  });
  expect((await app.read('/reports/summary/repayments')).approvedLoanRepaymentSummary.totalAmount).toBe(70_000);
  expect((await app.read('/reports/summary/loans')).outstandingLoanSummary.totalAmount).toBe(14_000);
});

/** The year after: Chidi still owes 14,000, and 3,000 to each of Ada and Bala. Three more members join. */
async function runTheNextYear(app: Credit, { members: [ada, bala, chidi], loan: chidis }) {
  async function join(monthly: number) {
    const member = await app.addMember();
    await app.approvedMandate(member, monthly, '01-01-2028');
    return member;
  }
  const [efe, femi, hauwa] = [await join(10_000), await join(40_000), await join(5000)];
  const { id: kindId } = await ok(
    app.admin.post('/loan-kinds', {
      name: 'Emergency',
      cap: 30_000,
      tenorOfLoan: 3,
      eligibleContributionPeriod: 0,
      noOfGuarantorRequired: 0,
      fromPercentSavingsRequiresGuarantor: 100,
    }),
  );
  const lend = async (member, requestAmount: number, more?: object) =>
    ok(
      app.approve(
        'loan',
        await ok(member.post('/loans/request', { membershipCode: member.code, requestAmount, ...more })),
      ),
    );
  const installments: number[] = [];
  async function respread(...change: Parameters<Credit['change']>) {
    await ok(app.change(...change));
    installments.push((await app.loan(change[0])).installmentAmount);
  }
  let efes, balas, hauwas, rams, adas;

  const diary: Diary = {
    '2028-02-01': () =>
      ok(app.change(chidis, 'REPLACE_GUARANTOR', { guarantor: bala.code, newGuarantors: [femi.code] })),
    // Chidi's profit of 1,528.75, then 6,235.63 of Ada and 6,235.62 of Femi.
    '2028-02-10': () => ok(app.recover(chidis)),
    '2028-03-01': async () => ([efes, balas] = [await lend(efe, 30_000, { kindId }), await lend(bala, 60_000)]),
    '2028-03-10': () => ok(app.pay(chidis, 3000 + 3000 + 6235.63 + 6235.62)),
    '2028-04-01': () => ok(app.pay(balas, 10_000)),
    '2028-04-05': async () => (hauwas = await lend(hauwa, 24_000, { kindId, months: 2 })),
    '2028-04-15': () => respread(balas, 'RESCHEDULE', { months: 10 }),
    '2028-05-02': async () => (await ok(app.leave(hauwa, 'EXPELLED'))) && ok(app.closeAccount(hauwa)),
    '2028-05-03': async () => ok(app.moveStock((rams = await app.offer({ quantity: 3 })), 'PURCHASE', 3)),
    '2028-05-10': async () => (adas = await ok(app.approve('loan', await ok(app.order(rams, ada))))),
    '2028-05-15': () => ok(app.pay(balas, 5000)),
    '2028-05-20': () => ok(app.moveStock(rams, 'RETURN', 1, { refund: 140_000 })),
    '2028-06-01': () => respread(balas, 'TOP_UP', { amount: 15_000, months: 6 }),
    '2028-06-10': () => ok(app.pay(adas, 27_500)),
    '2028-06-11': async () => (await ok(app.recover(efes))) && ok(app.change(efes, 'WRITE_OFF')),
    '2028-07-01': () => ok(app.change(balas, 'REPAY_FROM_SAVINGS', { amount: 10_000 })),
    '2028-07-02': () => ok(app.nominate(bala, [nominee('Amina', 60), nominee('Bayo', 40)], bala)),
    '2028-07-03': async () => {
      for (const { reference } of await app.payoutsOf(bala))
        await ok(app.admin.post(`/payouts/${reference}/paid`, { bankReference: '1' }));
    },
    '2028-08-01': () => ok(app.pay(hauwas, 4000)),
    '2028-08-10': () => ok(app.pay(adas, 55_000)),
    '2028-09-10': async () => (await ok(app.leave(ada, 'RETIRED'))) && ok(app.closeAccount(ada)),
    '2028-09-26': () => app.deduct(ada, '25-09-2028', 20_000),
    '2028-11-08': async () => (await app.dies(bala, '05-11-2028')) && ok(app.closeAccount(bala)),
    '2028-12-05': () => ok(app.pay(efes, 4000)),
    '2028-12-20': () => ok(app.moveStock(rams, 'WRITE_DOWN', 1)),
    '2029-01-02': async () => {},
  };
  const lastMonths = new Map([
    [ada, 8],
    [bala, 10],
    [efe, 2],
    [femi, 12],
    [hauwa, 3],
  ]);
  for (let month = 1; month <= 12; month++) {
    const contributionDate = `2028-${String(month).padStart(2, '0')}-25`;
    const payroll = [...lastMonths].flatMap(([{ code }, last]) =>
      month <= last ? { membershipCode: code, contributionDate } : [],
    );
    diary[contributionDate] = async () =>
      ok(app.decide(await ok(app.secretary.post('/contributions', payroll)), 'APPROVED'));
  }
  await live(app, diary);
  return { ada, bala, chidi, efe, femi, hauwa, installments };
}

test('a year of credit, goods and leaving agrees to the kobo, and moves nothing in the year before', async () => {
  const app = creditOf(await startTreasury());
  const lastYear = await runTheYear(app);
  const closed = await app.trialBalance('31-12-2027');
  const { ada, bala, chidi, efe, femi, hauwa, installments } = await runTheNextYear(app, lastYear);
  const YEAR = 'startDate=01-01-2028&endDate=31-12-2028';
  const funds = { reserveFund: -3875.06, educationFund: -1162.52, distributedSurplus: 15_500.25 };

  expect(await app.trialBalance('31-12-2027')).toEqual(closed);
  // 50,000 over ten months; then 45,000 and 15,000 over six.
  expect(installments).toEqual([5000, 10_000]);
  expect(await app.trialBalance('30-06-2028')).toEqual({
    ...funds,
    // In: 455,000 of contributions, 60,971.25 of repayments and a refund. Out: 129,000 lent and three rams.
    bank: 428_471.5,
    loan: 60_000 + 137_500 + 9000,
    unearnedMargin: -12_500,
    stock: 150_000,
    savings: -(200_000 + 105_000 + 180_000),
    investment: -(150_000 + 75_000 + 60_000),
    profit: -8933.92,
    wallet: -6000,
    income: -20_500.55,
    expenses: 22_500.3,
  });
  expect(await app.trialBalance('31-12-2028')).toEqual({
    ...funds,
    // 351,500.25 + 795,000 + 123,971.25 + 140,000, less 129,000, 450,000 and the leavers' 502,433.92.
    bank: 329_037.58,
    loan: 5000,
    savings: -300_000,
    investment: -180_000,
    income: -37_000.55,
    expenses: 172_500.3,
  });
  const { income, expenses, surplus } = await app.read(`/books/income-and-expenditure?${YEAR}`);
  const amounts = (lines) => lines.map(({ amount }) => amount).sort((a, b) => a - b);
  expect([amounts(income), amounts(expenses), surplus]).toEqual([[4000, 15_000], [10_000, 10_000, 150_000], -151_000]);
  expect(await app.read('/books/balance-sheet?date=30-06-2028')).toMatchObject({
    totalAssets: 772_471.5,
    totalLiabilities: 784_933.92,
    totalFunds: -12_462.42,
  });

  const paid = async (member) => (await app.payoutsOf(member)).map(({ kind, amount }) => [kind, amount]);
  // Ada held 220,000 + 170,000 + 5,955.95 + 6,000 and owed 82,500. Her first payout is last year's withdrawal.
  expect((await paid(ada)).slice(1)).toEqual([
    ['closure', 319_455.95],
    ['furtherPayout', 20_000],
  ]);
  // Bala held 115,000 + 95,000 + 2,977.97 and owed 50,000. 60% of the rest is 97,786.782.
  expect(await paid(bala)).toEqual([
    ['loan', 60_000],
    ['topUp', 15_000],
    ['closure', 97_786.78],
    ['closure', 65_191.19],
  ]);

  const left = new Map([
    [femi, { savings: 300_000, investment: 180_000 }],
    [hauwa, { loans: 24_000 - 15_000 - 4000 }],
  ]);
  for (const [at, member] of [ada, bala, chidi, efe, femi, hauwa].entries()) {
    expect(await app.read(`/members/${member.code}/statement?${YEAR}`)).toMatchObject({
      openingBalances: AT_YEAR_END[at] ?? NOTHING,
      closingBalances: { ...NOTHING, ...left.get(member) },
    });
  }
  expect((await app.member(efe)).writtenOffLeft).toBe(6000);
  expect(await app.list('/arrears')).toMatchObject([{ overdueAmount: 5000 }]);
  expect((await app.read('/reports/summary/loans')).outstandingLoanSummary.totalAmount).toBe(5000);
  expect((await app.read(`/reports/financial?${YEAR}`)).trialBalance).toEqual({
    totalMemberSavings: 300_000,
    totalMemberInvestments: 180_000,
    totalMemberProfits: 0,
    totalOutstandingLoans: 5000,
  });
});
