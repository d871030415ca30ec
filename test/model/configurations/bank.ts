import { expect, it } from 'vitest';
import * as bank from '../../../src/machines/staff/bank';
import { deskSummary } from '../../../src/machines/staff/dashboard';
import { paymentDecision } from '../../../src/machines/staff/deskDecisions';
import { inOffice, secretary, superadmin } from '../../support/samples';
import { offers, open } from '../harness/configuration';

const officer = inOffice(superadmin);
const lines = [1, 2, 3].map((id) => ({
  id,
  inLockedMonth: id === 3,
  suggestion: { sure: true, references: [`CTB-${id}`] },
}));
const work = { sure: lines, charges: lines, rest: [], leftToAnother: 0 };

it.for([
  [bank.lineList, ['bank.lines', { page: 1, per_page: 20, status: 'OPEN' }]],
  [bank.bankWork, ['bank.work']],
  [bank.statementList, ['bank.statements', { page: 1, per_page: 10 }]],
  [bank.reconciliation, ['bank.reconciliation', '2026-03-15']],
  [deskSummary, ['desk.summary']],
])('a part of Bank or the desk opens with its read: %#', ([machine, request]) => {
  expect(open(machine, officer).requests()).toEqual([request]);
});

it('the reconciliation is downloaded for a real day alone', () => {
  const file = open(bank.reconciliationFile, officer);
  for (const date of ['', '2026-02-28']) file.actor.send({ type: 'download', values: { date } });
  expect(file.sent('bank.saveReconciliation')).toEqual([['2026-02-28']]);
});

it.for([
  [
    bank.acceptSure,
    'bank.match',
    [
      { lineId: 1, references: ['CTB-1'] },
      { lineId: 3, references: ['CTB-3'], bookLate: true },
    ],
  ],
  [bank.enterCharges, 'bank.enter', { lineIds: [1, 3], bookLate: true }],
])(
  'many lines at once are those that stay ticked, and a locked month is booked late: %#',
  async ([machine, call, sent]) => {
    const dialog = open(machine, officer, work);
    await dialog.answer('bank.work', work);
    expect(dialog.refuses({ leftOut: [1, 2, 3] })).toEqual({ form: 'Tick at least one line.' });
    dialog.submit({ leftOut: [2] });
    expect((await dialog.outcomeOf(call)).sent).toEqual([sent]);
  },
);

it('a secretary accepts matches but enters no charges, and only a matched line is undone', () => {
  const offered = (dialog, subject) => offers(bank.bank, inOffice(secretary), dialog, subject);
  expect([offered('acceptSure', work), offered('enterCharges', work)]).toEqual([true, false]);
  expect(['UNMATCHED', 'PARTLY_MATCHED'].map((status) => offered('undoMatch', { status }))).toEqual([false, true]);
});

it.for([
  [bank.undoMatch, 'bank.unmatch', 'The match is undone.'],
  [bank.removeStatement, 'bank.remove', 'The statement is removed.'],
])('taking back sends the id: %#', async ([machine, call, success]) => {
  const dialog = open(machine, officer, { id: 7, status: 'MATCHED' });
  dialog.submit();
  expect(await dialog.outcomeOf(call)).toMatchObject({ sent: [7], success });
});

it.for([
  [true, 4],
  [false, undefined],
])('a payment is decided whole, with its line if that is sure: %s', async ([sure, lineId]) => {
  const request = { parts: [{ reference: 'CTB-1' }, { reference: 'RPY-1' }], line: { id: 4, suggestion: { sure } } };
  const dialog = open(paymentDecision, officer, { request, verdict: 'APPROVED' });
  dialog.actor.send({ type: 'confirm' });
  const { sent, success } = await dialog.outcomeOf('desk.decidePayment');
  expect([sent[0].references, sent[0].status, sent[0].lineId, success]).toEqual([
    ['CTB-1', 'RPY-1'],
    'APPROVED',
    lineId,
    'Payment approved.',
  ]);
});
