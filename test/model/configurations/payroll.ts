import { describe, expect, it } from 'vitest';
import { employmentForm } from '../../../src/machines/staff/employment';
import { registerFile } from '../../../src/machines/staff/members';
import {
  deductionSheet,
  markSent,
  payrollList,
  payrollMonth,
  remindUnpaid,
  withdrawSheet,
} from '../../../src/machines/staff/payroll';
import { matchingOf, restructured, unanswered } from '../../../src/machines/staff/uploadMatching';
import { touchedByCorrection, touchedByFillingBlanks, type Upload } from '../../../src/machines/staff/uploadPreview';
import { aPayrollMonth } from '../../support/batches';
import { admin, aMember, inOffice, OFFLINE, secretary } from '../../support/samples';
import { createWorld } from '../../../tools/harness/world';
import { open } from '../harness/configuration';

it('deductionSheet asks for this month unless another is chosen', async () => {
  const sheet = open(deductionSheet, inOffice(secretary));
  sheet.actor.send({ type: 'download' });
  await sheet.fail('sheets.deductions', OFFLINE);
  sheet.actor.send({ type: 'download', values: { month: '2026-13' } });
  expect(sheet.sent('sheets.deductions')).toEqual([['2026-03']]);
  expect(sheet.toasts()).toMatchObject([{ message: 'Could not download the deduction sheet.' }]);
  expect(sheet.context().problem).toBe('Please choose a month, such as 2026-03.');
});

it('payrollMonth loads this month, and then another that is real', () => {
  const month = open(payrollMonth, inOffice(secretary));
  for (const typed of ['2026-13', '2026-01']) {
    month.actor.send({ type: 'change', filters: { month: typed } });
    month.actor.send({ type: 'filter' });
  }
  expect(month.sent('payroll.month')).toEqual([['2026-03'], ['2026-01']]);
});

it.for([
  [
    payrollList,
    { month: '2026-01', list: 'short' },
    'payroll.downloadList',
    ['2026-01', 'short'],
    'Could not download the list.',
  ],
  [registerFile, {}, 'members.downloadRegister', [], 'Could not download the register.'],
])('a list is downloaded: %#', async ([machine, values, call, sent, message]) => {
  const file = open(machine, inOffice(secretary));
  file.actor.send({ type: 'download', values });
  await file.fail(call, OFFLINE);
  expect([file.sent(call), file.toasts()]).toMatchObject([[sent], [{ message }]]);
});

describe("a month's actions", () => {
  it.for([
    [{}, [true, false, true]],
    [{ status: 'SENT', remindedOn: '2026-03-15' }, [false, true, false]],
    [{ status: 'RETURNED', unpaid: { count: 0 } }, [false, false, false]],
    [{ month: '2026-04', asked: { count: 0 } }, [false, false, false]],
  ])('are offered as they should be for %o', ([change, offered]) => {
    const opened = { env: createWorld().env(inOffice(secretary)), subject: aPayrollMonth(change) };
    expect([markSent, withdrawSheet, remindUnpaid].map(({ isOffered }) => isOffered(opened))).toEqual(offered);
  });

  it('marking as sent confirms the total as it is now', async () => {
    const dialog = open(markSent, inOffice(secretary), aPayrollMonth());
    await dialog.answer('payroll.month', aPayrollMonth({ asked: { count: 2, total: 45_000 } }));
    dialog.submit();
    expect(await dialog.outcomeOf('payroll.send')).toEqual({
      sent: ['2026-03', 45_000],
      failure: 'Could not mark the sheet as sent.',
      success: 'The sheet for March 2026 is marked as sent.',
    });
  });

  it.for([
    [withdrawSheet, 'payroll.withdraw', 'Could not withdraw the sheet.', 'The sheet for March 2026 is withdrawn.'],
    [remindUnpaid, 'payroll.remind', 'Could not send the reminders.', 'The reminders are on their way.'],
  ])('send the month: %#', async ([machine, call, failure, success]) => {
    const dialog = open(machine, inOffice(secretary), aPayrollMonth());
    dialog.submit();
    expect(await dialog.outcomeOf(call)).toEqual({ sent: ['2026-03'], failure, success });
  });
});

it('employmentForm sends its four fields alone, over what someone else has changed meanwhile', async () => {
  const member = aMember({ staffNumber: '7' });
  const form = open(employmentForm, inOffice(admin), { member });
  form.submit({ onPayroll: false });
  await form.answer('members.get', { ...member, department: 'Works' });
  expect(form.sent('members.update')).toEqual([
    [{ id: member.id, staffNumber: '7', department: 'Works', address: '', onPayroll: false }, expect.any(String)],
  ]);
});

describe('a row that is sent to be checked again', () => {
  const row = { row: 2, membershipCode: 'C1', staffNumber: '7', totalDeducted: 900, amount: 500, loanRepayment: 400 };
  const corrected = (column: string) =>
    touchedByCorrection({ type: 'contributions', rows: [row], cell: { row: 2, column, text: '8' } } as Upload)[0];

  it('drops whatever would overrule the correction', () => {
    expect(corrected('staffNumber')).not.toHaveProperty('membershipCode');
    expect(corrected('membershipCode')).not.toHaveProperty('staffNumber');
    expect(corrected('amount')).toEqual({ ...row, amount: '8', totalDeducted: undefined, sheetTotal: 900 });
  });

  it('has 0 for a blank that means nothing', () => {
    const rows = [{ row: 2, membershipCode: 'C1', totalDeducted: null, blank: true }];
    expect(touchedByFillingBlanks({ type: 'contributions', rows } as Upload, 'nothing')).toEqual([
      { row: 2, membershipCode: 'C1', amount: 0 },
    ]);
  });
});

it('matching forgets a choice that is asked about again, and every column when the worksheets change', () => {
  const questions = [{ about: 'columns', column: 'D' }, { about: 'dateOrder' }];
  const matching = matchingOf({ columns: [] }, questions, {
    headingRow: 2,
    date: '2026-03-01',
    columns: { C: 'totalDeducted', D: 'amount' },
  });
  expect([matching.mapping.columns, unanswered('contributions', matching)]).toEqual([
    { C: 'totalDeducted' },
    questions,
  ]);
  expect(restructured(matching, { worksheets: ['April'] })).toEqual({ date: '2026-03-01', worksheets: ['April'] });
});
