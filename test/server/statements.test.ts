import { expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { referenceOf } from '../support/server/office';
import { takeSteps } from '../support/server/standing';
import { pagesOf, readsPdf, startTreasury } from '../support/server/treasury';
import { cellsOf } from '../support/server/workbook';

const NAME = { firstName: 'Ọlọ́ládé Ṣẹ̀gun', lastName: 'Ɗanɓaƙo Ƴaɗaƴa <b>' };
const FULL_NAME = `${NAME.firstName} ${NAME.lastName}`;
const JUNE = 'startDate=10-06-2027&endDate=15-06-2027';

async function withHistory() {
  const app = await startTreasury();
  const ada = await app.addHolder(100_000, NAME);
  const loan = await ada.loanOf(12_000);
  const repayment = await ok(ada.repay({ amount: 1000.15 }));
  await ok(app.approve('repayment', repayment));
  const wallet = await ada.walletWith(500);
  return { app, ada, loan, repayment, wallet, path: `/members/${ada.code}/statement` };
}

const rowsOf = ({ lines }) =>
  lines.map(({ description, account, amount, balance, hasReceipt }) => [
    description,
    account,
    amount,
    balance,
    hasReceipt,
  ]);

test('a statement takes in both end days, and runs each balance from its opening to its close', async () => {
  const { ada, loan, path } = await withHistory();
  const statement = await ok(ada.get(`${path}?${JUNE}`));
  expect(statement.openingBalances).toEqual({ savings: 99_500, investment: 1000, profit: 0, wallets: 0, loans: 0 });
  expect(rowsOf(statement)).toEqual([
    ['Contribution for June 2027', 'savings', 500, 100_000, true],
    ['Contribution for June 2027', 'investment', 500, 1500, true],
    ['Loan paid out', 'loans', 12_000, 12_000, false],
    [`Repayment of loan ${loan.loanReferenceNumber}`, 'loans', -1000.15, 10_999.85, true],
    ['Wallet deposit', 'wallets', 500, 500, true],
  ]);
  expect(statement.closingBalances).toEqual({
    savings: 100_000,
    investment: 1500,
    profit: 0,
    wallets: 500,
    loans: 10_999.85,
  });
});

test('a reversal and a closure show as lines, and a reversed payment has no receipt', async () => {
  const { app, ada, loan, repayment, path } = await withHistory();
  await app.reverse(repayment);
  await takeSteps(app.admin, ada, 'requestClosure', 'confirmClosure');
  const paid = `Repayment of loan ${loan.loanReferenceNumber}`;
  expect(rowsOf(await ok(ada.get(`${path}?${JUNE}`))).slice(3)).toEqual([
    [paid, 'loans', -1000.15, 10_999.85, false],
    ['Wallet deposit', 'wallets', 500, 500, true],
    [`Reversal of ${repayment.referenceNumber}: ${paid}`, 'loans', 1000.15, 12_000, false],
    ['Closure of membership', 'savings', -100_000, 0, false],
    ['Closure of membership', 'investment', -1500, 0, false],
    ['Closure of membership', 'wallets', -500, 0, false],
    ['Closure of membership', 'loans', -12_000, 0, false],
  ]);
  await app.refuses(409, /is declined, so it has no receipt/, () => ada.get(`/receipts/${repayment.referenceNumber}`));
});

test.runIf(readsPdf)(
  'as a PDF it keeps ₦ and the Yoruba and Hausa letters, and repeats its headings on every page',
  async () => {
    const { app, ada, path } = await withHistory();
    const extras = Array.from({ length: 60 }, (_, at) => ({
      membershipCode: ada.code,
      contributionDate: '12-06-2027',
      extraOnly: true,
      savingsAmount: at + 1,
    }));
    const records = await ok(app.secretary.post('/contributions', extras));
    await ok(app.decide(records, 'APPROVED'));
    const reply = await ada.get(`${path}?${JUNE}&format=pdf`);
    expect(reply.headers).toMatchObject({
      'content-type': 'application/pdf',
      'content-disposition': 'attachment; filename="statement-of-account-coop0001.pdf"',
    });
    const pages = pagesOf(reply);
    expect(pages.length).toBeGreaterThan(1);
    expect(pages[0]).toContain(FULL_NAME);
    expect(pages[0]).toContain('Savings ₦99,500.00 ₦2,330.00 ₦0.00 ₦101,830.00');
    for (const [at, page] of pages.entries()) {
      expect(page).toContain('Date Reference Description Account Amount Balance');
      expect(page).toContain(`Page ${at + 1} of ${pages.length}`);
    }
    expect(pages.join().match(/CTB1-\d+(?= Extra)/g)).toEqual(records.map(referenceOf));
  },
);

test('as a workbook it has real dates and numbers', async () => {
  const { ada, path } = await withHistory();
  const reply = await ada.get(`${path}?${JUNE}&format=xlsx`);
  expect((await cellsOf(reply))[1]).toEqual([
    new Date('2027-06-10'),
    expect.any(String),
    'Contribution for June 2027',
    'Savings',
    500,
    100_000,
  ]);
  expect((await cellsOf(reply, 1)).at(-1)).toEqual([
    ada.code,
    FULL_NAME,
    new Date('2027-06-10'),
    new Date('2027-06-15'),
    'Loans Owed',
    0,
    12_000,
    1000.15,
    10_999.85,
    null,
  ]);
});

test.runIf(readsPdf)('each approved payment has a receipt, and nothing else has', async () => {
  const { app, ada, loan, repayment, wallet, path } = await withHistory();
  const { lines } = await ok(ada.get(`${path}?${JUNE}`));
  const receipt = async (reference: string) => pagesOf(await ada.get(`/receipts/${reference}`)).join('\f');
  expect(await receipt(lines[0].reference)).toMatch(
    /₦1,000\.00 .* Contribution for June 2027 .* To savings ₦500\.00 To investment ₦500\.00/,
  );
  expect(await receipt(repayment.referenceNumber)).toMatch(
    new RegExp(`₦1,000\\.15 .* ${FULL_NAME} .* ${loan.loanReferenceNumber} .* Left to pay ₦10,999\\.85`),
  );
  expect(await receipt(lines.at(-1).reference)).toContain(`Deposit to wallet ${wallet.walletID}`);

  const [pending, debit] = [await ok(ada.deposit(wallet, 1)), await ok(ada.debit(wallet, 1))];
  await ok(app.approve('transaction', debit));
  await app.refuses(409, /is pending, so it has no receipt/, () => ada.get(`/receipts/${pending.referenceNumber}`));
  await app.refuses(422, /took money out/, () => ada.get(`/receipts/${debit.referenceNumber}`));
});
