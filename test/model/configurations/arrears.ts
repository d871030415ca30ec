import { describe, expect, it } from 'vitest';
import { loanInstallments } from '../../../src/machines/installments';
import { dueDates } from '../../../src/machines/member/loans';
import { arrears, hasLetters, arrearList, recovery, warning, warningLetter } from '../../../src/machines/staff/arrears';
import { anArrear, aRecovery } from '../../support/books';
import {
  ada,
  admin,
  configuration,
  inOffice,
  inPortal,
  officerWith,
  OFFLINE,
  refusal,
  UNREACHABLE,
} from '../../support/samples';
import { offers, open } from '../harness/configuration';

const officer = inOffice(admin);

it.for([
  [arrearList, ['arrears.page', { page: 1, per_page: 10 }], 'Could not load the arrears.'],
  [loanInstallments, ['arrears.installmentsOf', 'LN-7'], 'Could not load the due dates.'],
])('a list of arrears or due dates says when it fails: %#', async ([machine, request, message]) => {
  const read = open(machine, officer, anArrear());
  expect(read.requests()).toEqual([request]);
  await read.fail(request[0], OFFLINE);
  expect(read.context().failure).toEqual({ message, detail: UNREACHABLE });
});

it("a member's due dates are read only when the row is opened", () => {
  const rows = open(dueDates, inPortal(ada));
  expect(rows.requests()).toEqual([]);
  rows.actor.send({ type: 'toggle', row: anArrear() });
  expect(rows.requests()).toEqual([['arrears.installmentsOf', 'LN-7']]);
});

it.for([
  ['neither setting', admin, false, false, 'COOP0001', []],
  ['hasWarningLetter', admin, true, false, 'COOP0001', ['letter', 'warn']],
  ['canDeductFromGuarantor', admin, false, true, 'COOP0001', ['recover']],
  ['both, on the officer’s own loan', admin, true, true, 'COOP0005', ['letter', 'warn']],
  ['both, without loans:update', officerWith('loans:view'), true, true, 'COOP0001', ['letter']],
] as const)('the remedies with %s', ([, user, hasWarningLetter, canDeductFromGuarantor, membershipCode, offered]) => {
  const loanDefaulter = { hasWarningLetter, canDeductFromGuarantor };
  const viewer = inOffice({ ...user, configuration: { ...configuration, loanDefaulter } });
  const arrear = anArrear({ member: { membershipCode } });
  const remedies = {
    letter: hasLetters({ viewer }),
    warn: offers(arrears, viewer, 'warning', arrear),
    recover: offers(arrears, viewer, 'recovery', arrear),
  };
  expect(Object.keys(remedies).filter((name) => remedies[name])).toEqual(offered);
});

it('warning sends the notice', async () => {
  const form = open(warning, officer, anArrear());
  form.submit();
  expect(await form.outcomeOf('arrears.warn')).toEqual({
    sent: ['LN-7'],
    failure: 'Could not send the warning.',
    success: 'The warning has been sent.',
  });
});

it('warningLetter saves the letter of its loan', async () => {
  const letter = open(warningLetter, officer, anArrear());
  letter.actor.send({ type: 'download' });
  await letter.fail('arrears.downloadLetter', OFFLINE);
  expect(letter.requests()).toEqual([['arrears.downloadLetter', 'LN-7']]);
  expect(letter.toasts()).toMatchObject([{ kind: 'error', message: 'Could not download the letter.' }]);
});

describe('recovery', () => {
  it('takes what the preview showed', async () => {
    const form = open(recovery, officer, anArrear());
    expect(form.requests()).toEqual([['arrears.previewRecovery', 'LN-7']]);
    await form.answer('arrears.previewRecovery', aRecovery());
    form.submit();
    expect(await form.outcomeOf('arrears.recover')).toEqual({
      sent: ['LN-7', 'as-shown'],
      failure: 'Could not recover the arrears.',
      success: 'The recovery is in the books.',
    });
  });

  it('shows the new figures when they have changed, and then sends those', async () => {
    const form = open(recovery, officer, anArrear());
    await form.answer('arrears.previewRecovery', aRecovery());
    form.submit();
    await form.fail('arrears.recover', refusal(409, 'The figures have changed.'));
    await form.answer('arrears.previewRecovery', aRecovery({ fingerprint: 'newer' }));
    expect(form.context().problems).toEqual({ form: 'The figures have changed.' });
    form.submit();
    expect(form.sent('arrears.recover').at(-1)).toContain('newer');
  });

  it('sends nothing while something stands in the way', async () => {
    const form = open(recovery, officer, anArrear());
    await form.answer('arrears.previewRecovery', aRecovery({ obstacle: 'No one has anything free.' }));
    expect(form.refuses()).toEqual({ form: 'Nothing can be recovered now.' });
  });
});
