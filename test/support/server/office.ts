import { afterAll, afterEach } from 'vitest';
import type { NewUser } from '../../../src/contract/users';
import { MID_JUNE, openApp, type TestApp } from './app';
import { expectSoundBooks } from './books';
import { ok, type Client } from './client';
import { verdicts } from './society';

export const ACCOUNT = { bankName: 'First Bank', accountNumber: '0000014579', accountName: 'Ada Obi' };
export const KIN = { firstName: 'Obi', lastName: 'Eze', relationship: 'SPOUSE', phoneNumber: '08031234567' };

export type Office = ReturnType<typeof officeOf>;
export type Holder = Awaited<ReturnType<Office['addHolder']>>;

export type Kind = 'contribution' | 'loan' | 'repayment' | 'withdrawal' | 'transaction';
type Loan = { loanReferenceNumber: string };

export const referenceOf = (record): string =>
  record.referenceNumber ?? record.withdrawalReferenceNumber ?? record.loanReferenceNumber;

export const statusOf = (record): string =>
  record.contributionStatus ?? record.repaymentStatus ?? record.transactionStatus ?? record.requestStatus;

/** The path and body that decide a record. A payout is approved in full unless an amount is given. */
export function decisionOf(
  kind: Kind,
  record,
  status: string,
  { amount = status === 'APPROVED' ? record.requestAmount : 0, comment = undefined as string | undefined } = {},
): [string, unknown] {
  const reference = referenceOf(record);
  const payout = { requestStatus: status, approvedAmount: amount, comment };
  const calls: Record<Kind, [string, unknown]> = {
    contribution: ['/contributions/status', verdicts([record], status, comment)],
    loan: ['/loans/status', { loanReferenceNumber: reference, ...payout }],
    repayment: ['/loanrepayments/status', [{ repayReferenceNumber: reference, repaymentStatus: status, comment }]],
    withdrawal: ['/withdrawals/status', { withdrawalReferenceNumber: reference, ...payout }],
    transaction: ['/wallets/transaction/process', { transactionReference: reference, status, comment }],
  };
  return calls[kind];
}

/** Adds the calls for loans, withdrawals and wallets. The admin decides. */
export function officeOf(app: TestApp) {
  const approve = (kind: Kind, record, amount?: number) =>
    app.admin.post(...decisionOf(kind, record, 'APPROVED', { amount }));
  const decline = (kind: Kind, record, comment?: string) =>
    app.admin.post(...decisionOf(kind, record, 'DECLINED', { comment }));

  /** Has paid the six months to June 2027, and holds these savings (at least ₦4,500) and ₦1,500 of investment. */
  async function addHolder(savings = 100_000, given?: Partial<NewUser>) {
    const member = await app.addSaver(given);
    const membershipCode = member.code;
    const months = [1, 2, 3, 4, 5, 6].map((month) => ({
      membershipCode,
      contributionDate: `10-0${month}-2027`,
      amount: 1000,
      savingsAmount: month === 1 ? savings - 4500 : 0,
    }));
    await ok(app.decide(await ok(app.secretary.post('/contributions', months)), 'APPROVED'));
    const proof: string = (await member.item('')).evidenceOfPaymentImageUrl;

    const borrow = (requestAmount: number, guarantors: { code: string }[] = [], more?: object) =>
      member.post('/loans/request', {
        membershipCode,
        requestAmount,
        guanratorMemberCodes: guarantors.map((each) => each.code),
        ...more,
      });
    const openWallet = (more?: object) =>
      member.post('/wallets', { membershipCode, name: 'Hajj', startDate: '15-06-2027', ...more });
    const deposit = ({ walletID }, amount: number) =>
      member.post('/wallets/credit', { walletId: walletID, amount, evidenceOfPaymentUrl: proof });

    return {
      ...member,
      proof,
      borrow,
      openWallet,
      deposit,
      answer: (loan: Loan, status: string, by: Client = member) =>
        by.post(`/loans/${loan.loanReferenceNumber}/guarantors/${membershipCode}`, { status }),
      repay: (payment: object) =>
        member.post('/loanrepayments/submit', { membershipCode, evidenceOfPaymentUrl: proof, ...payment }),
      withdraw: (requestAmount: number, more?: object) =>
        member.post('/withdrawals/request', { membershipCode, requestAmount, ...more }),
      debit: ({ walletID }, amount: number, more?: object) =>
        member.post('/wallets/debit', { walletID, amount, ...more }),
      takeBack: (record) => member.post(`/requests/${referenceOf(record)}/cancel`),
      wallets: () => ok(member.get(`/wallets/member/${membershipCode}`)),
      history: async ({ walletID }) => (await ok(member.get(`/wallets/${walletID}/transactions/pagination`))).data,
      guarantees: () => ok(member.get(`/loans/guarantees/member/${membershipCode}`)),
      async walletWith(amount: number) {
        const wallet = await ok(openWallet());
        await ok(approve('transaction', await ok(deposit(wallet, amount))));
        return wallet;
      },
      /** Asked for, accepted by every guarantor, and paid out. */
      async loanOf(amount: number, guarantors: (Client & { code: string })[] = [], more?: object) {
        const loan = await ok(borrow(amount, guarantors, more));
        for (const each of guarantors) {
          await ok(each.post(`/loans/${loan.loanReferenceNumber}/guarantors/${each.code}`, { status: 'ACCEPTED' }));
        }
        return ok(approve('loan', loan));
      },
    };
  }

  return {
    ...app,
    approve,
    decline,
    addHolder,
    loan: ({ loanReferenceNumber }: Loan) => ok(app.admin.get(`/loans/${loanReferenceNumber}`)),
    repayments: ({ loanReferenceNumber }: Loan) => ok(app.admin.get(`/loanrepayments/loan/${loanReferenceNumber}`)),
    /** Each transfer posted under the record's reference, as debit, credit and kobo. */
    async postings(record) {
      const lines = await app.db
        .selectFrom('lines')
        .innerJoin('entries', 'entries.id', 'entryId')
        .innerJoin('accounts as debit', 'debit.id', 'debitAccountId')
        .innerJoin('accounts as credit', 'credit.id', 'creditAccountId')
        .select(['debit.kind as from', 'credit.kind as to', 'amount'])
        .where('reference', '=', referenceOf(record))
        .orderBy('lines.id')
        .execute();
      return lines.map(({ from, to, amount }) => [from, to, amount]);
    },
  };
}

/** One app for a whole file, whose tests each add their own members. Its clock and settings go back after each. */
export async function openOffice() {
  const office = officeOf(await openApp());
  afterEach(async () => {
    office.clock.set(MID_JUNE);
    await office.reconfigure();
  });
  afterAll(() => expectSoundBooks(office.db).finally(() => office.close()));
  return office;
}

/** The refusal names this field, and no other. */
export const pathsOf = ({ errors }: { errors?: { path: string }[] }) => errors?.map((error) => error.path);
