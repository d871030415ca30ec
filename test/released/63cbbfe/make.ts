// What made the files beside this one. It runs only in a checkout of that release: see docs/testing.md.
// Everyone in it is a sample.
import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { test } from 'vitest';
import { restoreBackup } from '../../../server/backup/restore';
import { writeBackup } from '../../../server/backup/write';
import { openEmptyApp } from '../../support/server/app';
import { expectVerified } from '../../support/server/books';
import { ok } from '../../support/server/client';
import { importsOf, openingBalance, runningLoan } from '../../support/server/imports';
import { ACCOUNT, KIN, officeOf } from '../../support/server/office';
import { foundSociety } from '../../support/server/society';
import { scratchStorage } from '../../support/server/storage';
import { treasuryOf } from '../../support/server/treasury';

const keep = (name: string, content: string | Buffer) => writeFile(join(import.meta.dirname, name), gzipSync(content));

async function liveThrough(app) {
  const imports = importsOf(app);
  const members = [];
  for (const [firstName, lastName] of [
    ['Adéọlá', 'Sample'],
    ['Bala', 'Sample'],
    ['Chika', 'Sample'],
  ]) {
    const member = await app.addMember({ firstName, lastName });
    await app.approvedMandate(member, 10_000, '01-01-2026');
    members.push(member);
  }
  const [ada, bala, chika] = members;
  await ok(ada.put(`/members/${ada.memberId}`, { accountInfo: ACCOUNT, nextOfKin: KIN }));
  const opening = (member, investment: number) =>
    openingBalance(member, { investment, asOfDate: '31-12-2024', monthsContributed: 24 });
  const [, mistyped] = await imports.bringIn('balances', [
    opening(ada, 100_000),
    opening(bala, 1_000_000),
    opening(chika, 0),
  ]);

  app.on('2025-02-03');
  const rice = { name: 'Rice', profit: 30_000, principal: 150_000, date: '01-02-2025', expirationDate: '01-12-2025' };
  const { id: venture } = await ok(app.admin.post('/investments', rice));
  app.on('2025-12-05');
  await ok(app.admin.post(`/investments/${venture}/result`, { outcome: 'PROFIT', amount: 30_000, date: '01-12-2025' }));
  await app.enter('expenses', 'bank', 30_000, '02-12-2025', 'Hall');
  const income = await app.enter('bank', 'income', 900_000, '03-12-2025', 'Rent');

  // Two mistakes of 2025 are mended after its end, and then the year is shared.
  app.on('2026-01-12');
  await app.reverse(income);
  await app.enter('bank', 'income', 90_000, '03-12-2025', 'Rent');
  await app.reverse(mistyped);
  await imports.bringIn('balances', [opening(bala, 100_000)]);
  await ok(app.admin.post('/distributions', { startMonth: '2025-01', endMonth: '2025-12' }));
  await imports.bringIn('loans', [runningLoan(chika, { outstandingBalance: 85_000, startDate: '15-08-2023' })]);

  const payroll = (contributionDate: string) => [
    { membershipCode: ada.code, contributionDate, amount: 10_000, savingsAmount: 2500.5 },
    { membershipCode: bala.code, contributionDate, amount: 7500 },
    { membershipCode: chika.code, contributionDate, amount: 10_000, loanRepayment: 10_000 },
  ];
  app.on('2026-02-27');
  await imports.bringIn('contributions', payroll('10-02-2026'));
  // March's sheet comes early, so its repayment is dated in February.
  await imports.bringIn('contributions', payroll('10-03-2026'));

  app.on('2026-04-06');
  await ok(app.decide(await ok(ada.pay(['10-01-2026'])), 'APPROVED'));
  const asked = { membershipCode: ada.code, requestAmount: 150_000, guanratorMemberCodes: [bala.code, chika.code] };
  const loan = await ok(ada.post('/loans/request', asked));
  for (const each of [bala, chika]) {
    await ok(each.post(`/loans/${loan.loanReferenceNumber}/guarantors/${each.code}`, { status: 'ACCEPTED' }));
  }
  await ok(app.approve('loan', loan, 140_000));
  const withdrawal = await ok(bala.post('/withdrawals/request', { membershipCode: bala.code, requestAmount: 9000 }));
  await ok(app.approve('withdrawal', withdrawal, 6000));
  const wallet = await ok(bala.post('/wallets', { membershipCode: bala.code, name: 'Hajj', startDate: '06-04-2026' }));
  const { evidenceOfPaymentImageUrl: evidenceOfPaymentUrl } = await bala.item('');
  const deposit = { walletId: wallet.walletID, amount: 20_000, evidenceOfPaymentUrl };
  await ok(app.approve('transaction', await ok(bala.post('/wallets/credit', deposit))));
  // March alone, which leaves January and February without a lock of their own.
  await ok(app.admin.post('/books/months/2026-03/lock'));

  app.on('2026-06-15');
  await ok(imports.send('contributions', payroll('10-05-2026'), app.secretary));
  await ok(app.askToEnter('expenses', 'bank', 1250.75, '31-05-2026', 'Bank charges'));
  await ok(bala.pay(['10-04-2026']));
  await ok(bala.post('/withdrawals/request', { membershipCode: bala.code, requestAmount: 1000 }));
  return members.map(({ code }) => code);
}

const ALL = 'per_page=500';
const RANGE = 'startDate=01-01-2023&endDate=15-06-2026';
const LISTS =
  'users members contributions loans loanrepayments withdrawals wallets batches corrections investments arrears ' +
  'distributions distributions/1/shares books/entries books/members requests audit';

const pathsFor = (codes: string[]) => [
  ...LISTS.split(' ').map((list) => `/${list}/pagination?${ALL}`),
  ...['2024-12-31', '2025-12-31', '2026-01-31', '2026-03-31', '2026-06-15'].flatMap((date) => [
    `/books/trial-balance?date=${date}`,
    `/books/balance-sheet?date=${date}`,
  ]),
  '/books/income-and-expenditure?startDate=01-01-2025&endDate=31-12-2025',
  '/books/income-and-expenditure?startDate=01-01-2026&endDate=15-06-2026',
  `/reports/financial?${RANGE}`,
  ...['contributions', 'loans', 'repayments', 'users'].map((area) => `/reports/summary/${area}`),
  '/configurations',
  '/loans/LN1-000001/installments',
  '/loans/LN1-000002/installments',
  ...codes.flatMap((code) => [
    `/members/${code}/statement?${RANGE}`,
    `/members/${code}/shares`,
    `/members/${code}/closure`,
    `/mandates/pagination/${code}?${ALL}`,
    `/outstandcontributions/pagination/member/${code}?${ALL}`,
    `/contributions/months/member/${code}`,
  ]),
];

test('makes the files', async () => {
  const empty = await openEmptyApp(undefined, false);
  empty.clock.set('2025-01-06T09:00:00Z');
  const app = treasuryOf(officeOf({ ...empty, ...(await foundSociety(empty, 'COOP')) }));
  const replies = {};
  for (const path of pathsFor(await liveThrough(app))) replies[path] = await app.read(path);
  await expectVerified(app);
  await keep('replies.json.gz', JSON.stringify({ at: app.clock.now(), readerId: app.admin.id, replies }));
  await keep('openapi.json.gz', (await app.visitor.get('/openapi.json')).bytes);

  const backup = join(import.meta.dirname, 'backup.gz');
  await writeBackup(app.storage, backup, { now: app.clock.now() });
  await sql`pragma wal_checkpoint(truncate)`.execute(app.db);
  await keep('amana.db.gz', await readFile(join(app.storage.dataDir, 'amana.db')));
  await app.close();

  const postgres = await scratchStorage(true);
  await restoreBackup(backup, postgres);
  const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', postgres.databaseUrl!], { encoding: 'utf8' });
  // Its comments and psql's own commands are no SQL.
  await keep('postgres.sql.gz', dump.replace(/^(--|\\(un)?restrict).*\n/gm, ''));
});
