import { describe, expect, it } from 'vitest';
import { debitForm, depositForm, walletForm } from '../../../src/machines/member/walletForms';
import { transactionDecision } from '../../../src/machines/staff/wallets';
import { ACCOUNT, aSaver, aTransaction, aWallet } from '../../support/requests';
import { ada, admin, inOffice, inPortal } from '../../support/samples';
import { open } from '../harness/configuration';

const NO_AMOUNT = 'Please enter a valid amount.';
const start = (machine, change = {}) => open(machine, inPortal(ada), { member: aSaver(), wallet: aWallet(change) });

describe('walletForm', () => {
  const INCOMPLETE = 'Wallet name and start date are required.';

  it.for([
    [{ name: ' ' }, { name: INCOMPLETE }],
    [{ startDate: '' }, { startDate: INCOMPLETE }],
    [{ expectedEndDate: '2026-03-14' }, { expectedEndDate: 'The end date cannot be before the start date.' }],
  ])('refuses %o', ([values, problems]) => {
    expect(start(walletForm).refuses({ name: 'Sallah', ...values })).toEqual(problems);
  });

  it.for([
    [{}, { purpose: '', expectedEndDate: null }],
    [
      { purpose: ' A ram ', expectedEndDate: '2026-05-04' },
      { purpose: 'A ram', expectedEndDate: '04-05-2026' },
    ],
  ])('creates an active wallet from today, with %o', async ([values, sent]) => {
    const form = start(walletForm);
    form.submit({ name: ' Sallah ', ...values });
    expect(await form.outcomeOf('wallets.create')).toEqual({
      sent: [{ membershipCode: 'COOP0001', name: 'Sallah', startDate: '15-03-2026', active: true, ...sent }],
      failure: 'An error occurred.',
      success: 'Wallet created successfully!',
    });
  });
});

it('depositForm needs an amount and proof, and sends both', async () => {
  const form = start(depositForm);
  expect(form.refuses({ amount: '0' })).toEqual({
    amount: NO_AMOUNT,
    attachment: 'Proof of payment is required for deposits.',
  });
  form.attach();
  form.submit({ amount: '5,000.15' });
  await form.answer('uploads.image', '/v1/files/teller');
  expect(await form.outcomeOf('wallets.credit')).toEqual({
    sent: [{ walletId: 'WAL-1', amount: 5000.15, evidenceOfPaymentUrl: '/v1/files/teller' }],
    failure: 'An error occurred during the credit transaction.',
    success: 'Deposit submitted successfully for review!',
  });
});

it('depositForm needs no proof from an officer who enters it for someone else', () => {
  const form = open(depositForm, inOffice(admin), { member: aSaver(), wallet: aWallet() });
  form.submit({ amount: '500' });
  expect(form.sent('wallets.credit')).toEqual([
    [{ walletId: 'WAL-1', amount: 500, evidenceOfPaymentUrl: null }, 'key-1'],
  ]);
});

describe('debitForm', () => {
  it.for([
    ['', {}, NO_AMOUNT],
    ['200,000.01', {}, 'The amount exceeds the NGN 200,000 available in this wallet.'],
    ['250,000.01', { availableBalance: undefined }, 'The amount exceeds the NGN 250,000 available in this wallet.'],
  ] as const)('refuses "%s" with %o', ([amount, change, problem]) => {
    expect(start(debitForm, change).refuses({ amount })).toEqual({ amount: problem });
  });

  it("sends all that is available to the profile's account", async () => {
    const form = start(debitForm);
    form.submit({ amount: '200,000' });
    expect(await form.outcomeOf('wallets.debit')).toEqual({
      sent: [{ walletID: 'WAL-1', amount: 200_000, accountInfo: ACCOUNT }],
      failure: 'An error occurred during the debit transaction.',
      success: 'Withdrawal submitted successfully for review!',
    });
  });
});

describe('transactionDecision', () => {
  const decide = (change: object, verdict?: string) =>
    open(transactionDecision, inOffice(admin), { request: aTransaction(change), verdict });

  it.for([
    ['APPROVED', 'Transaction approved.'],
    ['DECLINED', 'Transaction declined.'],
  ])('sends %s, even on a deposit that this officer entered', async ([status, success]) => {
    const dialog = decide({ requestedBy: admin.id }, status);
    dialog.actor.send({ type: 'confirm' });
    expect(await dialog.outcomeOf('wallets.decide')).toEqual({
      sent: [{ transactionReference: 'TX-1', status, comment: '' }],
      failure: 'An error occurred.',
      success,
    });
  });

  it.for([{ transactionStatus: 'APPROVED' }, { entryType: 'DEBIT', paysFor: 'CONTRIBUTION' }])(
    'offers no verdict on %o',
    (change) => {
      expect(decide(change).verdicts()).toEqual([]);
    },
  );
});
