import { expect, it } from 'vitest';
import * as out from '../../../src/machines/staff/payouts';
import { ACCOUNT } from '../../support/requests';
import { admin, aMember, inOffice, pageOf, secretary, superadmin } from '../../support/samples';
import { offers, open } from '../harness/configuration';

const officer = inOffice(superadmin);
const aPayout = (change = {}) => ({
  id: 1,
  reference: 'WDR-1',
  status: 'DUE',
  amount: 500,
  member: aMember(),
  accountInfo: ACCOUNT,
  run: null,
  ...change,
});
const run = { id: 5, reference: 'RUN-5', status: 'PENDING', createdBy: { id: admin.id } };

it('the lists open on what is due, and on every run', () => {
  expect(open(out.payoutList, officer).requests()).toEqual([
    ['payouts.page', { page: 1, per_page: 20, status: 'DUE' }],
  ]);
  expect(open(out.runList, officer).requests()).toEqual([['payouts.runs', { page: 1, per_page: 10 }]]);
});

it.for([
  [{}, [true, false, true]],
  [{ run: 'RUN-5' }, [true, false, false]],
  [{ status: 'SENT' }, [true, true, false]],
  [{ status: 'PAID' }, [false, true, false]],
  [{ status: 'CANCELLED' }, [false, false, false]],
])('a payout of %o offers Mark Paid, Mark Failed and Correct Account as %j', ([change, offered]) => {
  const to = (viewer) =>
    ['markPaid', 'markFailed', 'correctAccount'].map((dialog) => offers(out.payouts, viewer, dialog, aPayout(change)));
  expect([to(officer), to(inOffice(secretary))]).toEqual([offered, [false, false, false]]);
});

it.for([
  [out.markPaid, 'bankReference', 'T9', 'payouts.pay', { bankReference: 'T9', date: '2026-03-15' }],
  [out.markFailed, 'reason', 'Closed', 'payouts.fail', 'Closed'],
  [out.correctAccount, 'accountNumber', '0000014579', 'payouts.correct', { ...ACCOUNT, accountNumber: '0000014579' }],
])('a change to a payout needs its field: %#', async ([machine, field, typed, call, sent]) => {
  const form = open(machine, officer, aPayout());
  expect(form.refuses({ [field]: '' })).toEqual({ [field]: expect.any(String) });
  form.submit({ [field]: typed });
  expect((await form.outcomeOf(call)).sent).toEqual(['WDR-1', sent]);
});

it('a new run leaves out what is unticked, has no account, or is in a run', async () => {
  const dialog = open(out.newRun, officer);
  const due = [{}, { id: 2 }, { id: 3, accountInfo: null }, { id: 4, run: 'RUN-5' }];
  await dialog.answer('payouts.page', pageOf(due.map(aPayout)));
  expect(dialog.refuses({ leftOut: [1, 2] })).toEqual({ form: 'A run needs at least one payout.' });
  dialog.submit({ leftOut: [2] });
  expect((await dialog.outcomeOf('payouts.createRun')).sent).toEqual([['WDR-1']]);
});

it('a run is released by another than its maker, as it was shown', async () => {
  expect([inOffice(admin), officer].map((viewer) => offers(out.payouts, viewer, 'releaseRun', run))).toEqual([
    false,
    true,
  ]);
  const dialog = open(out.releaseRun, officer, run);
  await dialog.answer('payouts.run', { ...run, fingerprint: 'as shown' });
  dialog.submit();
  expect((await dialog.outcomeOf('payouts.release')).sent).toEqual([5, 'as shown']);
});

it('its maker may cancel a run', async () => {
  const dialog = open(out.cancelRun, inOffice(admin), run);
  dialog.submit();
  expect(await dialog.outcomeOf('payouts.cancelRun')).toMatchObject({ sent: [5], success: 'The run is cancelled.' });
});

it.for(['saveTransfers', 'saveSchedule'])('a run gives its file: %s', (file) => {
  const download = open(out.runFile, officer);
  download.actor.send({ type: 'download', values: { id: 5, reference: 'RUN-5', file } });
  expect(download.requests()).toEqual([[`payouts.${file}`, { id: 5, reference: 'RUN-5' }]]);
});

it("a transfer file's layout needs the amount, the account and the bank", async () => {
  const columns = ['amount', 'accountNumber', 'bankCode'].map((field) => ({ heading: field, field }));
  const form = open(out.fileLayout, officer);
  await form.answer('payouts.layout', { format: 'csv', columns });
  expect(form.refuses({ columns: columns.slice(1) }).columns).toMatch(/^The file needs the amount/);
  form.submit({ columns });
  expect((await form.outcomeOf('payouts.setLayout')).sent).toEqual([{ format: 'csv', columns }]);
});
