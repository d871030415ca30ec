// What everything that pays money out has in common: the account, and who may decide it.
import { describe, expect, it } from 'vitest';
import { loanForm } from '../../../src/machines/member/loanForm';
import { debitForm } from '../../../src/machines/member/walletForms';
import { withdrawalForm } from '../../../src/machines/member/withdrawalForm';
import { loanDecision } from '../../../src/machines/staff/loanDecision';
import { memberDetails } from '../../../src/machines/staff/members';
import { transactionDecision } from '../../../src/machines/staff/wallets';
import { withdrawalDecision } from '../../../src/machines/staff/withdrawals';
import { ACCOUNT, aLoan, aSaver, aTransaction, aWallet, aWithdrawal } from '../../support/requests';
import { ada, admin, aMember, inOffice, inPortal, officerWith, secretary, superadmin } from '../../support/samples';
import { offers, open, openFor } from '../harness/configuration';

describe.for([
  {
    call: 'loans.request',
    start: (member) => openFor(loanForm, member),
    incomplete: 'Please provide all bank account details for the loan disbursement.',
  },
  {
    call: 'withdrawals.request',
    start: (member) => openFor(withdrawalForm, member),
    incomplete: 'Please fill in all fields for the new bank account.',
  },
  {
    call: 'wallets.debit',
    start: (member) => open(debitForm, inPortal(ada), { member, wallet: aWallet() }),
    incomplete: 'Please fill in all new account details.',
  },
])('the account of $call', ({ call, start, incomplete }) => {
  const amounts = { requestAmount: '5,000', amount: '5,000' };

  it('must be given in full, with ten digits, where the profile has none', async () => {
    const form = await start(aSaver({ accountInfo: null }));
    for (const field of Object.keys(ACCOUNT)) {
      expect(form.refuses({ ...amounts, ...ACCOUNT, [field]: ' ' })).toEqual({ [field]: incomplete });
    }
    expect(form.refuses({ ...ACCOUNT, accountNumber: '000001457' })).toEqual({
      accountNumber: 'An account number has ten digits.',
    });
  });

  it('may be a new one, even with a wrong check digit', async () => {
    const form = await start(aSaver());
    form.submit({
      ...amounts,
      account: 'new',
      bankName: ' GTBank ',
      accountNumber: '001 656 3229',
      accountName: 'A. Okafor ',
    });
    expect(form.sent(call)[0][0].accountInfo).toEqual({
      bankName: 'GTBank',
      accountNumber: '0016563229',
      accountName: 'A. Okafor',
    });
  });
});

describe.for([
  { machine: loanDecision, permission: 'loans:update', record: aLoan },
  { machine: withdrawalDecision, permission: 'withdraws:update', record: aWithdrawal },
  {
    machine: transactionDecision,
    permission: 'wallets:update',
    record: (change = {}) => aTransaction({ entryType: 'DEBIT', ...change }),
  },
])('a payout under $permission', ({ machine, permission, record }) => {
  const BOTH = ['approve', 'decline'];
  const verdictsOf = (user, change = {}) => open(machine, inOffice(user), { request: record(change) }).verdicts();

  it('is decided with that permission, and not without', () => {
    expect([verdictsOf(officerWith(permission)), verdictsOf(secretary)]).toEqual([BOTH, []]);
  });

  it("is not decided on one's own membership, even by a superadmin", () => {
    expect(verdictsOf({ ...superadmin, members: ada.members })).toEqual([]);
  });

  it('is not decided by whoever entered it, unless no second officer is required', () => {
    const entered = { requestedBy: admin.id };
    expect([verdictsOf(admin, entered), verdictsOf(superadmin, entered)]).toEqual([[], BOTH]);
    expect(verdictsOf({ ...admin, configuration: { requireSecondOfficer: false } }, entered)).toEqual(BOTH);
  });
});

it.for([
  ['an admin, for a borrower', admin, {}, ['mandate', 'contribution', 'repayment', 'loan', 'withdrawal', 'wallet']],
  [
    'an admin, for a member who owes nothing',
    admin,
    { hasOutstandingLoan: false },
    ['mandate', 'contribution', 'loan', 'withdrawal', 'wallet'],
  ],
  ['a secretary', secretary, {}, ['mandate', 'contribution', 'repayment']],
  ['an officer who only views', officerWith('members:view'), {}, []],
  ['an admin, for a suspended member', admin, { suspended: true }, ['mandate', 'contribution', 'repayment']],
  [
    'an admin, for a closing member',
    admin,
    { closureStatus: 'REQUEST_ACCOUNT_CLOSE' },
    ['mandate', 'contribution', 'repayment'],
  ],
  ['an admin, for a closed member', admin, { closureStatus: 'CLOSED', closed: true, hasOutstandingLoan: false }, []],
  ['an admin, for a debtor', admin, { closureStatus: 'CLOSED', closed: true }, ['repayment']],
] as const)('the paper forms of %s', ([, user, change, forms]) => {
  const member = aMember({ hasOutstandingLoan: true, ...change });
  const all = ['mandate', 'contribution', 'repayment', 'loan', 'withdrawal', 'wallet'];
  expect(all.filter((name) => offers(memberDetails, inOffice(user), name, { member }))).toEqual(forms);
});
