import { creditOf, guaranteedLoanIn } from '../support/server/credit';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openApp } from '../support/server/app';
import { differencesIn } from '../support/server/books';
import { ok } from '../support/server/client';
import { officeOf } from '../support/server/office';
import { runCommand } from '../support/server/process';
import { takeSteps } from '../support/server/standing';
import { DEFAULTERS, treasuryOf } from '../support/server/treasury';

async function withSoundBooks() {
  const app = treasuryOf(officeOf(await openApp()));
  onTestFinished(() => app.close());
  const [ada, obi, eze, leaver] = [
    await app.addHolder(),
    await app.addHolder(),
    await app.addHolder(),
    await app.addHolder(),
  ];
  await ada.loanOf(160_000, [obi, eze]);
  await ok(app.approve('repayment', await ok(ada.repay({ amount: 40_000 }))));
  await ok(obi.withdraw(700));
  await takeSteps(app.admin, leaver, 'requestClosure', 'confirmClosure');
  await app.enter('bank', 'income', 400, '31-05-2027');
  await ok(app.admin.post('/distributions', { startMonth: '2027-05', endMonth: '2027-05' }));
  expect(await differencesIn(app)).toEqual([]);
  return app;
}

const SAVINGS = "kind = 'savings' and owner_id = 2";

test.each([
  [
    `update accounts set balance = balance + 1 where ${SAVINGS}`,
    'The balance of Member Savings (COOP0002) is ₦100,000.01, but ₦100,000.00 by its entries.',
  ],
  [
    "update accounts set balance = 0 where kind = 'income'",
    'The balance of Income is ₦0.00, but ₦400.00 by its entries.',
  ],
  [
    `update accounts set reserved = 0 where ${SAVINGS}`,
    'The amount reserved in Member Savings (COOP0002) is ₦0.00, but ₦10,700.00 by its reservations.',
  ],
  [
    "update withdrawals set status = 'DECLINED'",
    'The reservation for WDR1-000001 on COOP0002 is ₦700.00, but ₦0.00 by the pending requests and the holds.',
  ],
  [
    "delete from day_totals where kind = 'loan'",
    'The running total of loan entries on 2027-06-15, debit loan, credit bank is ₦0.00, but ₦160,000.00 by the entries.',
  ],
  [
    "update contributions set status = 'DECLINED' where id = 1",
    'The approved amount of CTB1-000001 is ₦0.00, but ₦1,000.00 by its entry.',
    'The running count of contributions APPROVED is 28, but 27 by the rows.',
    'The running count of contributions DECLINED is 0, but 1 by the rows.',
    'The running sum of contributions APPROVED is ₦406,000.00, but ₦405,000.00 by the rows.',
    'The running sum of contributions DECLINED is ₦0.00, but ₦1,000.00 by the rows.',
  ],
  [
    "update tallies set count = 0, amount = 0 where list = 'repayments' and part = 'APPROVED'",
    'The running count of repayments APPROVED is 0, but 1 by the rows.',
    'The running sum of repayments APPROVED is ₦0.00, but ₦40,000.00 by the rows.',
  ],
  [
    "insert into tallies values (1, 'entries', ',profit,', 2, 0)",
    'The running count of entries ,profit, is 2, but 0 by the rows.',
  ],
  [
    'update contributions set invested = 1 where id = 1',
    'The invested part of CTB1-000001 is ₦0.01, but ₦0.00 by its entry.',
  ],
  ['update closures set payout = 0', 'The payout of CLS1-000001 is ₦0.00, but ₦101,500.00 by its entry.'],
  [
    "update loans set status = 'CLOSED'",
    'The debt on LN1-000001 is ₦120,000.00, but ₦0.00 by its status and its repayments.',
  ],
  [
    'update repayments set owed_after = 0',
    "The balance left after RPY1-000001 is ₦0.00, but ₦120,000.00 by the loan's repayments.",
  ],
  [
    'update shares set amount = 1 where member_id = 3',
    'The share in DST1-000001 of COOP0003 is ₦0.01, but ₦100.00 by its entry.',
  ],
  [
    'update guarantors set share = share + 50',
    'What guarantors stand for on LN1-000001 is ₦20,000.00, but ₦20,001.00 by their shares and the repayments.',
  ],
  ['delete from installments where owed_after = 0', 'The installments kept for LN1-000001 are not those of its terms.'],
])('%s', async (damage, ...differences) => {
  const app = await withSoundBooks();
  await sql.raw(damage).execute(app.db);
  expect(await differencesIn(app)).toEqual(differences);
});

test('damage to a change, a debt to guarantors, stock or a margin is named', async () => {
  const app = creditOf(treasuryOf(officeOf(await openApp())));
  onTestFinished(() => app.close());
  await app.reconfigure(DEFAULTERS);
  const [{ loan }, buyer, ram] = [await guaranteedLoanIn(app), await app.addHolder(200_000), await app.offer()];
  await ok(app.moveStock(ram, 'PURCHASE', 2));
  await ok(app.approve('loan', await ok(app.order(ram, buyer))));
  await ok(app.change(await buyer.loanOf(1000), 'TOP_UP', { amount: 500 }));
  app.on('2028-02-16');
  await ok(app.recover(loan));
  expect(await differencesIn(app)).toEqual([]);

  for (const [damage, difference] of [
    [
      'update loans set topped_up = 1 where topped_up > 0',
      'What was topped up on LN1-000003 is ₦0.01, but ₦500.00 by its changes.',
    ],
    [
      'update loans set written_off = 1 where id = 1',
      'What is written off of LN1-000001 is ₦0.01, but ₦0.00 by its changes.',
    ],
    [
      'delete from guarantor_payments',
      'What a guarantor paid, or had back, in RPY1-000001 of COOP0002 is ₦0.00, but ₦9,250.00 by its entry.',
    ],
    [
      'update repayments set to_written_off = 1',
      'What came in after a write-off, in RPY1-000001 is ₦0.01, but ₦0.00 by its entry.',
    ],
    [
      'update stock_moves set quantity = 3',
      'The stock of OFR1-000001 is ₦150,000.00, but ₦300,000.00 by what was bought, removed and delivered.',
    ],
    [
      'update loans set margin = 100 where margin > 0',
      'The margin not yet earned on LN1-000002 is ₦15,000.00, but ₦1.00 by what is still owed.',
    ],
  ]) {
    await sql.raw(damage).execute(app.db);
    expect(await differencesIn(app)).toContain(difference);
  }
});

test('the command exits with 0 on sound books, and with 1 naming a difference', async () => {
  const app = await withSoundBooks();
  async function verify() {
    const command = runCommand('verify', { DATA_DIR: app.storage.dataDir, DATABASE_URL: app.storage.databaseUrl });
    return [await command.exited, command.output()];
  }
  expect(await verify()).toEqual([0, 'COOP Society: the books agree.\n']);
  await app.db.updateTable('accounts').set({ balance: 0 }).where('kind', '=', 'income').execute();
  expect(await verify()).toEqual([
    1,
    'COOP Society: 1 difference.\n  The balance of Income is ₦0.00, but ₦400.00 by its entries.\n',
  ]);
});
