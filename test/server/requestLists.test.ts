import { afterAll, expect, test } from 'vitest';
import { DAY, openApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { officeOf, referenceOf } from '../support/server/office';

const app = officeOf(await openApp());
afterAll(() => app.close());

const sade = await app.addHolder(100_000, { firstName: 'Ṣadé' });
const bola = await app.addHolder(100_000, { firstName: 'Bola', lastName: 'Pending' });

// Each kind is numbered from 1 in the order in which it is made here.
await bola.loanOf(100);
await ok(app.approve('repayment', await ok(bola.repay({ amount: 100 }))));
await ok(app.approve('withdrawal', await ok(bola.withdraw(1))));
app.clock.advance(DAY);
await ok(sade.borrow(200));
await sade.loanOf(300);
await ok(sade.repay({ amount: 1 }));
await ok(sade.withdraw(2));
app.clock.advance(DAY);
await ok(app.decline('loan', await ok(sade.borrow(400))));
await ok(app.decline('repayment', await ok(sade.repay({ amount: 2 }))));
await ok(app.decline('withdrawal', await ok(sade.withdraw(3))));
const zakat = await ok(sade.openWallet({ name: 'zakat' }));
await ok(bola.openWallet({ name: 'Ẹ̀kọ́ fees', active: false }));
await ok(sade.deposit(await ok(sade.openWallet({ name: 'Hajj' })), 5));

test.each([
  ['/loans', [4, 3, 2, 1]],
  ['/loans/pagination', [1, 2, 3, 4]],
  ['/loans/pagination?sort=requestDate', [4, 3, 2, 1]],
  ['/loans/pagination?sort=requestStatus', [2, 4, 1, 3]],
  ['/loans/pagination?search=closed', [1]],
  ['/loans/pagination?search=PENDING', [2]],
  ['/loans/pagination?search=sade&status=APPROVED', [3]],
  ['/loans/pagination?search=ln1-000004', [4]],
  ['/loans/pagination?search=n1-00000', [1, 2, 3, 4]],
  ['/loans/pagination?search=-000003', [3]],
  ['/loans/pagination?search=00004', [4]],
  ['/loans/pagination?search=LN2-000001', []],
  ['/loans/pagination?search=ln decl sade', [4]],
  ['/loans/pagination?search=pend', [1, 2]],
  ['/loans/pagination?search=bola ln1-000002', []],
  ['/loans/pagination/member/coop0001', [4, 3, 2]],
  ['/loans/member/COOP0001/outstanding', [3]],
  ['/loans/member/COOP0002/outstanding', []],
  ['/loanrepayments/pagination', [1, 2, 3]],
  ['/loanrepayments/pagination?sort=repaymentStatus', [2, 3, 1]],
  ['/loanrepayments/pagination?sort=transactionDate', [3, 2, 1]],
  ['/loanrepayments/pagination?search=PENDING', [2]],
  ['/loanrepayments/pagination?search=LN1-000003', [2, 3]],
  ['/loanrepayments/loan/LN1-000003', [3, 2]],
  ['/withdrawals/pagination', [3, 2, 1]],
  ['/withdrawals/pagination?sort=withdrawalReferenceNumber', [1, 2, 3]],
  ['/withdrawals/pagination?sort=requestStatus', [2, 3, 1]],
  ['/withdrawals/pagination?search=coop0002', [1]],
  ['/withdrawals/pagination/member/COOP0001?status=DECLINED', [3]],
  ['/wallets/pagination', [2, 3, 1]],
  ['/wallets/pagination?sort=walletID', [1, 2, 3]],
  ['/wallets/pagination?sort=firstName', [2, 1, 3]],
  ['/wallets/pagination?sort=membershipCode', [1, 3, 2]],
  ['/wallets/pagination?search=eko', [2]],
  ['/wallets/pagination?search=sade', [3, 1]],
  ['/wallets/pagination?status=INACTIVE', [2]],
  ['/wallets/pagination?search=pending', [3]],
  ['/wallets/member/COOP0001', [1, 3]],
])('%s', async (path, ids) => {
  const found = await ok(app.admin.get(path));
  expect((found.data ?? found).map((row) => row.id)).toEqual(ids);
  expect(found.total ?? found.length).toBe(ids.length);
});

test('Paging ties: 25 transactions of one date, 10 a page, come once each', async () => {
  const sent = [];
  for (let count = 0; count < 25; count++) sent.push(referenceOf(await ok(sade.deposit(zakat, 1))));
  const pages = [1, 2, 3].map((page) =>
    ok(sade.get(`/wallets/${zakat.walletID}/transactions/pagination?page=${page}`)),
  );
  expect((await Promise.all(pages)).flatMap((page) => page.data.map(referenceOf))).toEqual(sent.toReversed());
});

test("a wallet's payment is found by the reference of the contribution that it pays", async () => {
  const wallet = await bola.walletWith(50_000);
  const [paid] = await ok(bola.pay(['10-07-2027'], { wallet: wallet.walletID }));
  const found = await ok(bola.get(`/wallets/${wallet.walletID}/transactions/pagination?search=${referenceOf(paid)}`));
  expect(found.data.map(referenceOf)).toEqual([referenceOf(paid)]);
});
