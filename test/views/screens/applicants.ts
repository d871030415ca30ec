// Approval, closed members, and the two tabs of the Audit Log.
import { describe, expect, it } from 'vitest';
import { aLoan, aWithdrawal } from '../../support/requests';
import { aContribution, ada, admin, aMember, aUser, pageOf, superadmin } from '../../support/samples';
import { showPage } from '../harness/showApp';
import { namesOf, rowsShown } from '../harness/tables';

/** Reopening was declined, which the specification labels as it does a declined closure. */
const closed = aMember({ closed: true, closureStatus: 'CANCELLED' });
const closedUser = aUser({ id: 70, members: [closed] });

describe('User Approval', () => {
  it('turns an applicant down with a reason, and reconsiders one', async () => {
    const { page, sent, answer } = await showPage(admin, 'approval', {
      'users.unverified': () => [ada],
      'access.turnedDown': () => pageOf([{ ...ada, active: false, turnedDownFor: 'Not on the payroll' }]),
    });
    await page.press('Turn Down Ada Okafor');
    await page.fill('Reason', 'Not on the payroll');
    await page.press('Turn Down');
    expect(sent('access.turnDown')).toEqual([[ada.id, 'Not on the payroll', expect.any(String)]]);
    await answer('access.turnDown');

    await page.press('Turned Down', 'tab');
    expect(rowsShown()).toMatchObject([{ Reason: 'Not on the payroll' }]);
    await page.press('Reconsider Ada Okafor');
    await page.press('Reconsider');
    expect(sent('access.setActive')).toEqual([[ada.id, true, expect.any(String)]]);
  });

  it('on another server only verifies, and still leaves out the viewer and closed members', async () => {
    const replies = { offers: () => false, 'users.unverified': () => [admin, closedUser, ada] };
    const { page } = await showPage(admin, 'approval', replies);
    expect([rowsShown().map((row) => row.Action), namesOf('tab')]).toEqual([['Verify Email'], []]);
    await page.press('Verify Email of Ada Okafor');
    await page.shows('This also approves the membership. They can then pay in, borrow and withdraw.');
  });
});

it.for([
  ['members', 'members.page', closed, 'Cancelled RequestClosed'],
  ['members', 'members.page', aMember({ approvedMembership: false, turnedDown: true }), 'Pending ApprovalTurned Down'],
  ['users', 'users.page', closedUser, 'ActiveClosed'],
  ['contributions', 'contributions.page', aContribution({ member: closed }), 'Ada Okafor (Closed)'],
  ['loans', 'loans.page', aLoan({ loanRequester: closed }), 'Ada Okafor (Closed)'],
  ['withdrawal', 'withdrawals.page', aWithdrawal({ withdrawalRequester: closed }), 'Ada Okafor (Closed)'],
] as const)('the list of %s marks a member who is no longer one (%#)', async ([name, call, row, text]) => {
  const { page } = await showPage(admin, name, { [call]: () => pageOf([row]) });
  await page.shows(text);
});

it("User Details says Closed beside the specification's shorter label", async () => {
  const replies = {
    'users.page': () => pageOf([closedUser]),
    'users.get': (id) => (id === closedUser.id ? closedUser : admin),
  };
  const { page } = await showPage(admin, 'users', replies);
  await page.press('View Details of Ada Okafor');
  await page.press('Membership', 'tab');
  await page.shows('COOP0001ActiveClosed');
});

it('the Audit Log gives usernames, and its other tab says what was not sent and why', async () => {
  const record = { id: 1, recordedAt: '2026-03-01T12:00:00', description: 'Edited a user', changes: [] };
  const people = { actor: 'Hauwa Sani', actorUsername: 'bala', subject: 'Ada Okafor', subjectUsername: 'ada' };
  const message = { id: 1, channel: 'SMS', recipient: '08031234567', member: null, subject: 'Paid.', attempts: 7 };
  const failure = { status: 'GIVEN_UP', reason: 'No balance.', failedAt: '2026-03-01T12:00:00', nextTryAt: null };
  const { page } = await showPage(superadmin, 'audit-log', {
    'office.auditLog': () => pageOf([{ ...record, ...people }]),
    'office.unsent': () => pageOf([{ ...message, ...failure }]),
  });
  expect(rowsShown()).toMatchObject([{ What: 'Edited a userAda Okafor · ada', Who: 'Hauwa Sanibala' }]);
  await page.press('Unsent Messages', 'tab');
  expect(rowsShown()).toEqual([
    { To: '08031234567', Message: 'SMS: Paid.', Why: 'No balance.Try 7, Mar 1, 2026, 12:00 PM', Status: 'Given Up' },
  ]);
});
