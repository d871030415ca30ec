import { ok, type Client } from './client';
import { PNG } from './files';
import { DEFAULTERS, startTreasury, type Treasury } from './treasury';
import { cellsOf } from './workbook';

type Coded = { code: string };
type Loan = { loanReferenceNumber: string };

export const RAM = { item: 'Ram', cost: 150_000, price: 165_000, quantity: 2, months: 6, closesOn: '31-12-2028' };
export const SUPPLIER = { bankName: 'Jaiz Bank', accountNumber: '0001112223', accountName: 'Kara Livestock' };
export const nominee = (name: string, share: number, accountNumber = '3000000011') => ({
  name,
  share,
  accountInfo: { bankName: 'First Bank', accountNumber, accountName: name },
});

/** Adds the calls for changes to loans, goods and leaving. The superadmin asks or records, and the admin decides. */
export function creditOf(app: Treasury) {
  const askChange = (loan: Loan, kind: string, terms: object = {}, by: Client = app.superadmin) =>
    by.post(`/loans/${loan.loanReferenceNumber}/changes`, { kind, reason: 'Hard times', ...terms });
  const ruleOnChange = ({ id }, status = 'APPROVED', by: Client = app.admin) =>
    by.post(`/loan-changes/${id}/status`, { status });
  const consent = (loan: Loan, { code }: Coded, status = 'ACCEPTED') =>
    app.superadmin.post(`/loans/${loan.loanReferenceNumber}/guarantors/${code}`, { status });
  const moveStock = ({ id }, kind: string, quantity: number, more?: object) =>
    app.admin.post(`/offers/${id}/stock`, { kind, quantity, note: 'Kara Livestock', ...more });
  const order = ({ id }, member: Client & Coded, more?: object) =>
    member.post(`/offers/${id}/orders`, { membershipCode: member.code, ...more });
  const death = (step: string, { code }: Coded, by: Client = app.admin) =>
    by.post(`/members/death/${step}`, { membershipCode: code });
  const recordDeath = async ({ code }: Coded, date = '10-06-2027', by: Client = app.superadmin) =>
    by.post('/members/death/record', { membershipCode: code, date, documentUrl: await ok(app.superadmin.upload(PNG)) });
  const closeAccount = ({ code }: Coded, more?: object, by: Client = app.admin) =>
    by.post('/members/closure/confirm', { membershipCode: code, closureStatus: 'CLOSED', ...more });

  return {
    ...app,
    askChange,
    ruleOnChange,
    consent,
    moveStock,
    order,
    death,
    recordDeath,
    closeAccount,
    /** Asked for, accepted by everyone concerned, and approved. A refusal at any point is the reply. */
    async change(loan: Loan, kind: string, terms?: object) {
      const asked = await askChange(loan, kind, terms);
      if (asked.status !== 201) return asked;
      for (const { membershipCode } of asked.data.consents) await consent(loan, { code: membershipCode });
      const decided = await ruleOnChange(asked.data);
      if (decided.status !== 200) await ok(ruleOnChange(asked.data, 'DECLINED'));
      return decided;
    },
    offer: (terms?: object) => ok(app.admin.post('/offers', { ...RAM, ...terms })),
    /** Entered by the secretary, and approved. */
    async pay(loan: Loan & { membershipCode: string }, amount: number, more?: object) {
      const { membershipCode, loanReferenceNumber } = loan;
      const sent = await app.secretary.post('/loanrepayments/submit', {
        membershipCode,
        loanReferenceNumber,
        amount,
        ...more,
      });
      return sent.status === 201 ? { ...sent, data: (await ok(app.approve('repayment', sent.data)))[0] } : sent;
    },
    recover: (loan: Loan) => app.admin.post(`/loans/${loan.loanReferenceNumber}/recovery`),
    leave: ({ code }: Coded, reason: string, date?: string, by: Client = app.superadmin) =>
      by.post('/members/closure/request', { membershipCode: code, reason, date }),
    async dies(member: Coded, date?: string) {
      await ok(recordDeath(member, date));
      return ok(death('confirm', member));
    },
    nominate: ({ code }: Coded, nominees: object[], by: Client) => by.put(`/members/${code}/nominees`, { nominees }),
    /** One row of payroll's return, approved. */
    async deduct({ code }: Coded, contributionDate: string, amount: number, more?: object) {
      const records = await ok(
        app.secretary.post('/contributions', [{ membershipCode: code, contributionDate, amount, ...more }]),
      );
      const [{ id }] = await app.list('/batches', 'status=PENDING');
      await ok(app.admin.post(`/batches/${id}/status`, { status: 'APPROVED' }));
      return records;
    },
    member: ({ code }: Coded) => app.read(`/members/${code}`),
    payoutsOf: async ({ code }: Coded) => (await app.list('/payouts', `search=${code}`)).toReversed(),
    /** What the month's sheet asks of each member, as the contribution and the repayment. */
    async sheetFor(month: string) {
      const [, ...rows] = await cellsOf(await app.admin.get(`/deductions?month=${month}`));
      return Object.fromEntries(
        rows.filter(([code]) => code.startsWith('COOP')).map((row) => [row[0], [row[3], row[4]]]),
      );
    },
  };
}

export type Credit = ReturnType<typeof creditOf>;

/** A cooperative for the running test alone, with recovery switched on. Its books must verify when the test ends. */
export async function startCredit() {
  const app = creditOf(await startTreasury());
  await app.reconfigure(DEFAULTERS);
  return app;
}

/** Ada saved ₦100,000 and borrowed ₦180,000 in June 2027, so ₦40,000 is held of each of Obi and Eze. */
export async function guaranteedLoanIn(app: Credit) {
  const [ada, obi, eze] = [await app.addHolder(), await app.addHolder(), await app.addHolder()];
  return { ada, obi, eze, loan: await ada.loanOf(180_000, [obi, eze]) };
}
