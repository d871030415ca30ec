import { describe, expect, it } from 'vitest';
import { contributionDecision } from '../../../src/machines/staff/contributions';
import { aContribution, admin, aRole, inOffice, refusal, secretary, superadmin } from '../../support/samples';
import { open } from '../harness/configuration';

describe('contributionDecision', () => {
  const CALL = 'contributions.decide';
  const rows = [aContribution(), aContribution({ id: 102, referenceNumber: 'CON-102' })];

  it.for([
    ['APPROVED', '2 contributions approved.'],
    ['DECLINED', '2 contributions declined.'],
  ])('sends every row as %s in one request, and says so only after the server has', async ([verdict, message]) => {
    const dialog = open(contributionDecision, inOffice(secretary), { request: rows, verdict });
    dialog.actor.send({ type: 'confirm' });
    const decided = { contributionStatus: verdict, comment: '' };
    expect(dialog.sent(CALL)).toEqual([
      [
        [
          { contributionReferenceNumber: 'CON-101', ...decided },
          { contributionReferenceNumber: 'CON-102', ...decided },
        ],
        'key-1',
      ],
    ]);
    expect(dialog.toasts()).toEqual([]);
    await dialog.answer(CALL);
    expect(dialog.toasts()).toEqual([{ kind: 'success', message }]);
  });

  it('says when it fails', async () => {
    const dialog = open(contributionDecision, inOffice(secretary), { request: rows, verdict: 'APPROVED' });
    dialog.actor.send({ type: 'confirm' });
    await dialog.fail(CALL, refusal(500));
    expect(dialog.context().failure).toBe('An error occurred.');
  });

  it.for([
    ['an empty selection', secretary, []],
    ['a list with a decided row', secretary, [...rows, aContribution({ contributionStatus: 'APPROVED' })]],
    [
      "a superadmin's own row",
      { ...superadmin, members: admin.members },
      [aContribution({ membershipCode: 'COOP0005' })],
    ],
    ['an officer without contributions:update', { ...secretary, roles: [aRole('secretary', [])] }, rows],
  ] as const)('offers nothing for %s', ([, user, request]) => {
    expect(open(contributionDecision, inOffice(user), { request, verdict: 'APPROVED' }).verdicts()).toEqual([]);
  });
});
