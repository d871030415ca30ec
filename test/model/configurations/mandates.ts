import { describe, expect, it } from 'vitest';
import { memberMandates } from '../../../src/machines/member/mandates';
import { mandateForm } from '../../../src/machines/member/mandateForm';
import { mandateDecision } from '../../../src/machines/staff/members';
import {
  ada,
  admin,
  aMandate,
  aMember,
  aRole,
  aUser,
  inOffice,
  inPortal,
  refusal,
  secretary,
} from '../../support/samples';
import { offers, open } from '../harness/configuration';

const terms = { membershipCode: 'COOP0001', name: 'Monthly savings', amount: 20_000, active: true };

describe('mandateForm', () => {
  const INCOMPLETE = 'Please fill in all fields with valid values.';
  const create = (member = aMember()) => open(mandateForm, inPortal(ada), { member });
  const edit = () => open(mandateForm, inPortal(ada), { member: aMember(), mandate: aMandate() });

  it('starts with the minimum and today', () => {
    expect(create().context().values).toEqual({ name: '', amount: '5,000', startDate: '2026-03-15' });
  });

  it.for([
    [{ name: ' ' }, { name: INCOMPLETE }],
    [{ amount: '0' }, { amount: INCOMPLETE }],
    [{ amount: 'plenty' }, { amount: INCOMPLETE }],
    [{ startDate: '' }, { startDate: INCOMPLETE }],
    [{ amount: '4,999.99' }, { amount: 'Amount must be at least NGN 5,000.' }],
    [{ amount: '505,000' }, { amount: 'Amount cannot exceed NGN 500,000.' }],
    [{ amount: '7,500' }, { amount: 'Amount must be a multiple of NGN 5,000.' }],
  ])('refuses %o', ([values, problems]) => {
    const form = create();
    form.submit({ name: 'Monthly savings', ...values });
    expect(form.context().problems).toEqual(problems);
    expect(form.requests()).toEqual([]);
  });

  it("follows the policy of the profile's own cooperative", () => {
    const mandateConfig = { minimumMandate: 1000, maximumMandate: 9000, isMultiple: false };
    const form = create(aMember({ cooperative: { configuration: { mandateConfig } } }));
    form.submit({ name: 'Farm', amount: '5,000.15' });
    expect(form.sent('mandates.create')).toMatchObject([[{ amount: 5000.15 }, 'key-1']]);
  });

  it('creates an active mandate, with its date day first', async () => {
    const form = create();
    form.submit({ name: ' Monthly savings ', amount: '20,000', startDate: '2026-04-03' });
    expect(form.requests()).toEqual([['mandates.create', { ...terms, startDate: '03-04-2026' }, 'key-1']]);
    await form.fail('mandates.create', refusal(500));
    expect(form.context().problems).toEqual({ form: 'An error occurred.' });
  });

  it('edits a mandate, and keeps the name that it was given meanwhile', async () => {
    const form = edit();
    form.submit({ amount: '-1' });
    expect(form.context().problems).toEqual({ amount: 'Please enter a valid, positive amount.' });
    const stored = aMember({ mandates: [aMandate({ name: 'Hajj' })] });
    await form.save({ amount: '500,000' }, 'members.get', stored);
    expect(form.sent('mandates.update')).toEqual([
      [31, { ...terms, name: 'Hajj', amount: 500_000, startDate: '01-01-2026' }, 'key-2'],
    ]);
    await form.fail('mandates.update', refusal(500));
    expect(form.context().problems).toEqual({ form: 'An error occurred while updating.' });
    await form.save({}, 'members.get', stored);
    await form.answer('mandates.update');
    expect(form.toasts()).toEqual([{ kind: 'success', message: 'Mandate updated successfully!' }]);
  });

  it('is offered with mandates:create, to a profile that is neither suspended nor closing', () => {
    const offered = (member: object, roles = [aRole('member')]) =>
      offers(memberMandates, inPortal(aUser({ roles, members: [aMember(member)] })), 'mandate', {});
    expect([offered({}), offered({ approvedMembership: false })]).toEqual([true, true]);
    expect(offered({}, [aRole('member', [])])).toBe(false);
    expect(offered({ suspended: true })).toBe(false);
    expect(offered({ closureStatus: 'REQUEST_ACCOUNT_CLOSE' })).toBe(false);
  });

  it('edits neither a declined mandate nor one that has been replaced', () => {
    const changes = [{}, { status: 'PENDING' }, { status: 'DECLINED' }, { discontinuedDate: '2026-02-01' }];
    expect(
      changes.map((each) => offers(memberMandates, inPortal(ada), 'mandate', { mandate: aMandate(each) })),
    ).toEqual([true, true, false, false]);
  });
});

describe('mandateDecision', () => {
  const pending = aMandate({ status: 'PENDING' });

  it.for([
    {
      verdict: 'APPROVED',
      request: [
        'mandates.approve',
        31,
        { comment: '', expected: { amount: 20_000, startDate: aMandate().startDate } },
        'key-1',
      ],
      failure: 'Failed to approve mandate.',
      success: 'Mandate approved successfully!',
    },
    {
      verdict: 'DECLINED',
      request: ['mandates.decline', 31, { ...terms, startDate: '01-01-2026' }, '', 'key-1'],
      failure: 'Failed to decline mandate.',
      success: 'Mandate has been declined.',
    },
  ])('sends $verdict, and toasts each outcome', async ({ verdict, request, failure, success }) => {
    const dialog = open(mandateDecision, inOffice(secretary), { request: pending, verdict });
    const call = request[0] as string;
    for (const error of [refusal(500), refusal(422, 'The member is closed.')]) {
      dialog.actor.send({ type: 'confirm' });
      await dialog.fail(call, error);
    }
    dialog.actor.send({ type: 'confirm' });
    await dialog.answer(call);
    expect(dialog.requests()).toEqual([request, request, request]);
    expect(dialog.toasts()).toEqual([
      { kind: 'error', message: failure },
      { kind: 'error', message: 'The member is closed.' },
      { kind: 'success', message: success },
    ]);
  });

  it.for([
    ['a mandate that is not pending', secretary, aMandate()],
    ["the officer's own mandate", admin, { ...pending, membershipCode: 'COOP0005' }],
    ['an officer without mandates:update', { ...secretary, roles: [aRole('secretary', ['members:view'])] }, pending],
  ] as const)('offers nothing for %s', ([, user, request]) => {
    expect(open(mandateDecision, inOffice(user), { request, verdict: 'APPROVED' }).verdicts()).toEqual([]);
  });
});
