import { describe, expect, it } from 'vitest';
import * as books from '../../../src/machines/staff/books';
import { correctionDecision, correctionList, manualEntry, reversal } from '../../../src/machines/staff/corrections';
import { monthList, monthLock } from '../../../src/machines/staff/months';
import { settle } from '../../../tools/harness/world';
import { aCorrection, aMonth, anEntry, treasurer } from '../../support/books';
import { configuration, inOffice, officerWith, OFFLINE, superadmin, UNREACHABLE } from '../../support/samples';
import { offers, open } from '../harness/configuration';

const officer = inOffice(superadmin);
const TEN = { page: 1, per_page: 10 };
const BANK = { account: 'bank', date: '2026-02-28' };

it.for([
  ['trialBalance', {}, ['books.trialBalance', '15-03-2026'], 'Could not load the trial balance.'],
  ['balanceSheet', {}, ['books.balanceSheet', '15-03-2026'], 'Could not load the balance sheet.'],
  [
    'incomeAndExpenditure',
    {},
    ['books.incomeAndExpenditure', { startDate: '01-01-2026', endDate: '15-03-2026' }],
    'Could not load income and expenditure.',
  ],
  ['memberBalances', {}, ['books.memberBalances', { page: 1, per_page: 20 }], "Could not load the members' balances."],
  ['journal', {}, ['books.entries', TEN], 'Could not load the entries.'],
  ['accountEntries', BANK, ['books.entries', { ...TEN, ...BANK }], 'Could not load the entries.'],
  [
    'correctionList',
    { status: 'PENDING' },
    ['corrections.page', { ...TEN, status: 'PENDING' }],
    'Could not load the corrections.',
  ],
  ['monthList', {}, ['books.months'], 'Could not load the months.'],
])('%s makes its first request, and says when that fails', async ([name, subject, request, message]) => {
  const read = open({ ...books, correctionList, monthList }[name], officer, subject);
  expect(read.requests()).toEqual([request]);
  await read.fail(request[0], OFFLINE);
  expect(read.context().failure).toEqual({ message, detail: UNREACHABLE });
});

it('the trial balance needs a whole date', () => {
  const report = open(books.trialBalance, officer);
  report.actor.send({ type: 'change', filters: { date: '' } });
  report.actor.send({ type: 'filter' });
  expect([report.context().problem, report.requests().length]).toEqual(['Please choose a date.', 1]);
});

it('the schedule of balances never sends a half-typed date', () => {
  const list = open(books.memberBalances, officer);
  for (const date of ['0002-01-31', '2026-01-31']) list.actor.send({ type: 'filter.change', filters: { date } });
  expect(list.sent('books.memberBalances').map(([{ date }]) => date)).toEqual([undefined, undefined, '2026-01-31']);
});

it('bookFile saves the book that the button names', async () => {
  const file = open(books.bookFile, officer);
  file.actor.send({ type: 'download', values: { book: 'journal', query: BANK } });
  await file.fail('books.download', OFFLINE);
  expect(file.requests()).toEqual([['books.download', 'journal', BANK]]);
  expect(file.toasts()).toMatchObject([{ kind: 'error', message: 'Could not download the spreadsheet.' }]);
});

describe('reversal', () => {
  it('needs a reason', () => {
    expect(open(reversal, officer, anEntry()).refuses({ reason: ' ' })).toEqual({ reason: 'Reason is required.' });
  });

  it.for([
    ['PENDING', 'COR1-000004 is waiting for approval.'],
    ['APPROVED', 'COR1-000004 is in the books.'],
  ])('says what became of it when the server answers %s', async ([status, success]) => {
    const form = open(reversal, officer, anEntry());
    form.submit({ reason: ' Wrong member ' });
    expect(await form.outcomeOf('corrections.reverse', aCorrection({ status }))).toEqual({
      sent: [{ reference: 'CON1-000012', reason: 'Wrong member' }],
      failure: 'Could not ask for the reversal.',
      success,
    });
  });
});

describe('manualEntry', () => {
  const filled = { amount: '25,000.50', reason: ' Hall hire ' };

  it.for([
    [
      { amount: '', reason: '', date: '' },
      { amount: 'Amount is required.', reason: 'Description is required.', date: 'Date is required.' },
    ],
    [{ amount: '0' }, { amount: 'Amount must be greater than zero.' }],
    [{ amount: '-5' }, { amount: 'Amount cannot be negative.' }],
    [{ date: '0026-01-01' }, { date: 'Date must be a real date.' }],
    [{ debit: 'bank' }, { credit: 'Choose two different accounts.' }],
  ])('refuses %o', ([change, problems]) => {
    expect(open(manualEntry, officer).refuses({ ...filled, ...change })).toEqual(problems);
  });

  it('starts as an expense paid from the bank today', async () => {
    const form = open(manualEntry, officer);
    form.submit(filled);
    expect(await form.outcomeOf('corrections.enter', aCorrection())).toEqual({
      sent: [{ debit: 'expenses', credit: 'bank', amount: 25_000.5, date: '15-03-2026', reason: 'Hall hire' }],
      failure: 'Could not save the entry.',
      success: 'COR1-000004 is waiting for approval.',
    });
  });
});

describe('correctionDecision', () => {
  const alone = { ...superadmin, configuration: { ...configuration, requireSecondOfficer: false } };

  it('sends the verdict', async () => {
    const decision = open(correctionDecision, inOffice(treasurer), { request: aCorrection(), verdict: 'APPROVED' });
    decision.actor.send({ type: 'confirm' });
    expect(await decision.outcomeOf('corrections.decide')).toEqual({
      sent: [4, { status: 'APPROVED', comment: '', expectedTotal: 25_000 }],
      failure: 'Failed to approve the correction.',
      success: 'Correction approved.',
    });
  });

  it.for([
    ['a second officer', treasurer, {}, ['approve', 'decline']],
    ['the officer who asked, superadmin included', superadmin, {}, []],
    ['that officer, where no second is required', alone, {}, ['approve', 'decline']],
    ['an officer whose membership it touches', alone, { concernsCaller: true }, []],
    ['anyone, once it is decided', treasurer, { status: 'APPROVED' }, []],
    ['an auditor', officerWith('reports:view'), {}, []],
  ])('offers what it should to %s', ([, user, change, offered]) => {
    expect(open(correctionDecision, inOffice(user), { request: aCorrection(change) }).verdicts()).toEqual(offered);
  });
});

describe('monthLock', () => {
  it.for([
    [false, 'books.lock', 'Could not lock the month.', 'February 2026 is locked.'],
    [true, 'books.unlock', 'Could not unlock the month.', 'February 2026 is open again.'],
  ])('turns over a month whose lock is %s', async ([locked, call, failure, success]) => {
    const form = open(monthLock, officer, aMonth({ locked }));
    if (locked) await settle();
    else {
      await form.answer('books.pendingUpTo', []);
      await form.answer('bank.reconciliation', { difference: 0 });
      expect(form.sent('bank.reconciliation')).toEqual([['2026-02-28']]);
    }
    form.submit();
    expect(await form.outcomeOf(call)).toEqual({ sent: ['2026-02'], failure, success });
  });

  it('is locked by whoever keeps the books, and unlocked by a superadmin alone, unless a later month is shared', async () => {
    const list = open(monthList, officer);
    await list.answer('books.months', [
      aMonth(),
      aMonth({ month: '2026-01', locked: true }),
      aMonth({ month: '2025-12', locked: true, distribution: 'DIS1-000003' }),
      aMonth({ month: '2025-11', locked: true }),
    ]);
    const months = list.context().result.data;
    const offered = (user) => months.map((month) => offers(books.books, inOffice(user), 'lock', month));
    expect([superadmin, treasurer, officerWith('reports:view')].map(offered)).toEqual([
      [true, true, false, false],
      [true, false, false, false],
      [false, false, false, false],
    ]);
  });
});
