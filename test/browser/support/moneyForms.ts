// Each kind of money write, as a person fills it in. `round` makes each request differ from the one before.
import { FAR_YEAR } from './dates';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { proof } from './person';
import { addSavers, ADMIN_PASSWORD, SAVER_PASSWORD } from './savers';
import { textFile } from './sheets';

const ACCOUNT = { 'Bank Name': 'First Bank', 'Account Number': '0000014579', 'Account Name': 'Ada Okafor' };
const accountInfo = { bankName: 'First Bank', accountNumber: '0000014579', accountName: 'Ada Okafor' };

export const ADA = ['ada', SAVER_PASSWORD];
const OFFICER = ['superadmin', ADMIN_PASSWORD];

/** Ada has savings, a wallet of ₦50,000, a loan of ₦60,000, and four withdrawals that await a decision. Rice is on offer. */
export async function furnish(server) {
  const asOfficer = await addSavers(server, ['Ada Okafor']);
  const post = async (path, body, token) => {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const reply = await fetch(`${server.url}/v1/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
    const { data, message } = await reply.json();
    if (!reply.ok) throw new Error(message);
    return data;
  };
  const { token } = await post('auth/login', { uniqueParameter: ADA[0], password: ADA[1] });
  const membershipCode = 'COOP0001';
  const { walletID } = await asOfficer('wallets', { membershipCode, name: 'Rainy day', startDate: '01-01-2025' });
  const { referenceNumber } = await asOfficer('wallets/credit', { walletId: walletID, amount: 50_000 });
  await asOfficer('wallets/transaction/process', { transactionReference: referenceNumber, status: 'APPROVED' });
  const { loanReferenceNumber } = await post(
    'loans/request',
    { membershipCode, requestAmount: 60_000, accountInfo },
    token,
  );
  await asOfficer('loans/status', { loanReferenceNumber, requestStatus: 'APPROVED', approvedAmount: 60_000 });
  await asOfficer('offers', {
    item: 'Rice',
    cost: 900,
    price: 1000,
    quantity: 20,
    months: 2,
    closesOn: `31-01-${FAR_YEAR}`,
  });
  for (const requestAmount of [10, 20, 30, 40]) {
    await post('withdrawals/request', { membershipCode, requestAmount, accountInfo }, token);
  }
}

export function countIn(server, rows: string): number {
  const database = new Sqlite(join(server.dataDir, 'amana.db'), { readonly: true });
  const count = database.prepare(`select count(*) from ${rows}`).pluck().get() as number;
  database.close();
  return count;
}

const attach = async (person, label) => person.field(label).setInputFiles(await proof(person, 'transfer.png'));

/** A form in a dialog. `typed` is what a reload must bring back. */
const dialog = ({ opens, file = '', ...form }) => ({
  who: ADA,
  file,
  ...form,
  async fill(person, round) {
    await person.press(opens);
    await person.fill(form.typed(round));
    if (file) await attach(person, file);
  },
});

export const DRAFTED = {
  'withdrawal request': dialog({
    page: 'Withdrawals',
    opens: 'Request Withdrawal',
    typed: (round) => ({ 'Withdrawal Amount': `${round},000`, ...ACCOUNT }),
    send: 'Submit Request',
    address: 'withdrawals/request',
    rows: 'withdrawals',
    done: 'Withdrawal request submitted successfully for review!',
  }),
  'loan request': dialog({
    page: 'Loans',
    opens: 'Request New Loan',
    typed: (round) => ({ 'Loan Amount': `${round},000`, ...ACCOUNT }),
    send: 'Submit Request',
    address: 'loans/request',
    rows: 'loans',
    done: 'Loan request submitted successfully for review!',
  }),
  repayment: dialog({
    page: 'Loans',
    opens: 'Make Repayment',
    typed: (round) => ({ 'Number of Installments': String(round) }),
    file: 'Evidence of Payment',
    send: 'Submit Repayment',
    address: 'loanrepayments/submit',
    rows: 'repayments',
    done: 'Repayment submitted successfully for review!',
  }),
  'wallet deposit': dialog({
    page: 'Wallets',
    opens: 'Deposit',
    typed: (round) => ({ Amount: `${round},000` }),
    file: 'Proof of Payment',
    send: 'Submit Deposit',
    address: 'wallets/credit',
    rows: 'wallet_transactions',
    done: 'Deposit submitted successfully for review!',
  }),
  'wallet withdrawal': dialog({
    page: 'Wallets',
    opens: 'Withdraw',
    typed: (round) => ({ Amount: `${round},000`, ...ACCOUNT }),
    send: 'Submit Withdrawal',
    address: 'wallets/debit',
    rows: 'wallet_transactions',
    done: 'Withdrawal submitted successfully for review!',
  }),
  order: dialog({
    page: 'Goods',
    opens: 'Order Rice',
    typed: (round) => ({ Quantity: String(round) }),
    send: 'Place Order',
    address: 'offers/*/orders',
    rows: 'loans',
    done: 'The order is placed. Follow it under Loans.',
  }),
  correction: dialog({
    who: OFFICER,
    page: 'Books',
    opens: 'Manual Entry',
    typed: (round) => ({ Description: 'Fuel', Amount: `${round},000` }),
    send: 'Save Entry',
    address: 'corrections/entries',
    rows: 'corrections',
    done: /COR1-\d+/,
  }),
};

export const MONEY_WRITES = {
  ...DRAFTED,
  contribution: {
    who: ADA,
    page: 'Contributions',
    file: 'Proof of Payment',
    async fill(person, round) {
      await person.press('Make Contribution');
      await person.fill({ 'Contribution Date': `2025-${String(6 + round).padStart(2, '0')}-10` });
      await attach(person, 'Proof of Payment');
      await person.press('Review');
    },
    send: 'Confirm & Send',
    again: 'Try Again',
    address: 'contributions',
    rows: 'contributions',
    done: 'Contribution submitted successfully for review!',
  },
  decision: {
    who: OFFICER,
    page: 'Withdrawal',
    fill: (person, round) => person.press(`Approve WDR1-00000${round}`),
    send: 'Approve',
    address: 'withdrawals/status',
    rows: `withdrawals where status = 'APPROVED'`,
    done: 'Withdrawal approved.',
  },
  upload: {
    who: OFFICER,
    page: 'Bulk Uploads',
    async fill(person, round) {
      if (round > 1) await person.press(/^(Start Over|Upload Another)/);
      await person.press('Upload Repayments');
      const sheet = `Membership Code,Number of Repayment,Date\nCOOP0001,${round},${new Date().toISOString().slice(0, 10)}`;
      await person.field('Spreadsheet').setInputFiles(textFile('repayments.csv', sheet));
    },
    send: 'Submit Repayments',
    address: 'loanrepayments/submit/bulk',
    rows: 'repayments',
    done: 'Repayments have been submitted successfully!',
  },
};
