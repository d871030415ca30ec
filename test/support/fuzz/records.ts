import { ok } from '../server/client';
import { PNG } from '../server/files';
import type { Office } from '../server/office';
import { REQUESTS } from '../server/requests';
import { PASSWORD } from '../server/society';
import type { Known } from './values';

/** With records of every kind, some of them waiting for a decision. */
export async function furnish(app: Office) {
  await app.reconfigure({ loanDefaulter: { hasWarningLetter: true, canDeductFromGuarantor: true } });
  const [ada, obi] = [await app.addHolder(500_000), await app.addHolder()];
  await obi.loanOf(12_000);
  // Its first installment is overdue by now.
  app.clock.set('2027-08-01T09:00:00Z');
  for (const prepare of Object.values(REQUESTS)) await (await prepare(ada)).ask();
  await ok(obi.borrow(1000, [ada]));
  await ok(ada.post('/schedules/member', { membershipCode: ada.code, startDate: '10-09-2027', numberOfMonths: 6 }));
  await ok(app.secretary.post('/mandates/bulk', [{ membershipCode: obi.code, amount: 5000, startDate: '01-09-2027' }]));
  await ok(
    app.admin.post('/investments', {
      name: 'Yams',
      profit: 1,
      principal: 10,
      date: '01-01-2027',
      expirationDate: '01-05-2027',
    }),
  );
  const income = { debit: 'bank', credit: 'income', amount: 1000, date: '10-02-2027', reason: 'Fees' };
  await ok(app.admin.post('/corrections/entries', income));
  await app.addApplicant();

  const [configuration] = await ok(app.admin.get('/configurations'));
  const settings = Object.values(configuration).flatMap((group) => Object.entries(Object(group)));
  const fixed: Known = {
    ...Object.fromEntries(settings.map(([name, value]) => [name, [value].flat()])),
    members: ['COOP0001', 'COOP0001', 'COOP0002', 'COOP0003'],
    urls: [ada.proof, await ok(app.superadmin.upload(PNG))],
    permIds: ['loans:view', 'users:update'],
    uniqueParameter: ['member1', 'member2@example.com', 'nobody'],
    password: [PASSWORD, 'another password'],
  };
  return { member: ada, fixed };
}

/** The newest records, for the route at a path. */
export async function knownIn({ db }: Office, fixed: Known): Promise<(path: string) => Known> {
  const newest = async (table) =>
    (await db.selectFrom(table).select('reference').orderBy('id', 'desc').limit(4).execute()).map(
      (row) => row.reference,
    );
  const records = {
    contributions: await newest('contributions'),
    loans: await newest('loans'),
    repayments: await newest('repayments'),
    withdrawals: await newest('withdrawals'),
    transactions: await newest('walletTransactions'),
    wallets: await newest('wallets'),
  };
  const all = Object.values(records).flat();
  return (path) => ({ ...fixed, ...records, references: records[path.split('/')[2]!] ?? all });
}
