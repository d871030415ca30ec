import { describe, expect, it } from 'vitest';
import { actionsOpenTo, barredFromActing, memberAction } from '../../../src/machines/memberAction';
import { aPreview } from '../../support/office';
import { admin, aMember, inOffice, refusal, secretary } from '../../support/samples';
import { settle } from '../../../tools/harness/world';
import { open } from '../harness/configuration';

const membershipCode = 'COOP0001';

async function confirming(action: string, preview: unknown = aPreview()) {
  const form = open(memberAction, inOffice(admin), { member: aMember(), action });
  await (form.requests().length > 0 ? form.answer('standing.previewClosure', preview) : settle());
  return form;
}

describe('memberAction', () => {
  it.for([
    ['suspend', ['standing.suspend', membershipCode]],
    ['unsuspend', ['standing.unsuspend', membershipCode]],
    ['requestClosure', ['standing.requestClosure', membershipCode]],
    [
      'confirmClosure',
      [
        'standing.decideClosure',
        { membershipCode, closureStatus: 'CLOSED', deleteAccount: false, expectedPayout: 95_500.15 },
      ],
    ],
    [
      'declineClosure',
      ['standing.decideClosure', { membershipCode, closureStatus: 'CANCELLED', deleteAccount: false }],
    ],
    ['requestReopening', ['standing.requestReopening', membershipCode]],
    ['confirmReopening', ['standing.decideReopening', { membershipCode, openStatus: 'OPENED' }]],
    ['declineReopening', ['standing.decideReopening', { membershipCode, openStatus: 'CANCELLED' }]],
  ] as const)('sends %s', async ([action, request]) => {
    const form = await confirming(action);
    form.submit();
    expect(form.requests().at(-1)).toEqual([...request, 'key-1']);
    await form.fail(request[0], refusal(500));
    expect(form.context().problems).toEqual({ form: 'An error occurred.' });
  });

  it('closes with deletion on a server that gives no preview', async () => {
    const form = await confirming('confirmClosure', null);
    form.submit({ deleteAccount: true });
    expect(form.sent('standing.decideClosure')).toEqual([
      [{ membershipCode, closureStatus: 'CLOSED', deleteAccount: true }, 'key-1'],
    ]);
  });

  it('does not confirm a closure that something stands in the way of, but lets it be requested', async () => {
    const preview = aPreview({ obstacles: ['COOP0001 guarantees LN-2.'] });
    const [confirm, request] = [
      await confirming('confirmClosure', preview),
      await confirming('requestClosure', preview),
    ];
    confirm.submit();
    request.submit();
    expect([confirm.sent('standing.decideClosure').length, request.sent('standing.requestClosure').length]).toEqual([
      0, 1,
    ]);
    expect(confirm.context().problems.form).toContain('cannot be closed');
  });
});

it.for([
  [{ closureStatus: 'OPENED' }, ['suspend', 'requestClosure']],
  [{ closureStatus: 'CANCELLED' }, ['suspend', 'requestClosure']],
  [{ closureStatus: 'CANCELLED', closed: true }, ['requestReopening']],
  [{ closureStatus: 'CLOSED', closed: undefined }, ['requestReopening']],
  [{ approvedMembership: false }, ['suspend', 'requestClosure']],
])('a member with %o is offered %o', ([flags, actions]) => {
  expect(actionsOpenTo(aMember(flags))).toEqual(actions);
});

it('bars an officer without members:update, and any officer from their own membership', () => {
  expect(barredFromActing(inOffice(admin), aMember())).toBeUndefined();
  expect(barredFromActing(inOffice(secretary), aMember())).toBe(
    'You do not have permission to perform actions on this member.',
  );
  expect(barredFromActing(inOffice(admin), admin.members[0])).toContain('your own membership');
});
