import { describe, expect, it } from 'vitest';
import { changeMembersEmail, changeOwnEmail } from '../../../src/machines/security/email';
import {
  factorState,
  renewRecoveryCodes,
  setUpFactor,
  turnOffFactor,
} from '../../../src/machines/security/secondFactor';
import { security } from '../../../src/machines/security/security';
import { endOtherSignIns, endSignIn, signInList } from '../../../src/machines/security/signIns';
import { userDetails } from '../../../src/machines/staff/users';
import { ada, admin, inOffice, inPortal, OFFLINE, refusal, secretary, UNREACHABLE } from '../../support/samples';
import { offers, open } from '../harness/configuration';

const viewer = inPortal(ada);
const currentPassword = ' pass word ';
const NO_PASSWORD = { currentPassword: 'Current Password is required.' };
const [OFF, ON] = [false, true].map((enabled) => ({ enabled, required: false, recoveryCodesLeft: 0 }));

it.for([
  [factorState, 'security.factor', 'Could not load your second factor.'],
  [signInList, 'security.signIns', 'Could not load your sign-ins.'],
] as const)('Security reads each part, and says when it cannot (%#)', async ([machine, call, message]) => {
  const part = open(machine, viewer);
  await part.fail(call, OFFLINE);
  expect(part.context().failure).toEqual({ message, detail: UNREACHABLE });
});

it.for([
  ['off', OFF, ['setUp']],
  ['on', ON, ['setUp', 'renewCodes', 'turnOff']],
  ['on and required', { ...ON, required: true }, ['setUp', 'renewCodes']],
] as const)('a second factor that is %s has its own choices', ([, factor, expected]) => {
  expect(['setUp', 'renewCodes', 'turnOff'].filter((dialog) => offers(security, viewer, dialog, factor))).toEqual(
    expected,
  );
});

describe('a second factor', () => {
  it('is set up with the same secret after a wrong code, and then shows the recovery codes', async () => {
    const form = open(setUpFactor, viewer, OFF);
    await form.answer('security.newSecret', { secret: 'ABC', uri: 'otpauth://' });
    expect(form.refuses()).toEqual({ code: 'Code is required.', ...NO_PASSWORD });
    form.submit({ code: '111111', currentPassword });
    await form.fail('security.turnOnFactor', refusal(422, 'Wrong.', 'code'));
    expect(form.context().problems).toEqual({ code: 'Wrong.' });
    form.submit({ code: '222222' });
    await form.answer('security.turnOnFactor', ['AAAA']);
    expect(form.sent('security.turnOnFactor').at(-1)).toEqual([{ secret: 'ABC', code: '222222', currentPassword }]);
    expect([form.state(), form.context().result]).toEqual(['showingResult', ['AAAA']]);
  });

  it.for([
    [renewRecoveryCodes, 'security.renewRecoveryCodes', 'showingResult'],
    [turnOffFactor, 'security.turnOffFactor', 'confirmed'],
  ] as const)('is changed only with the password (%#)', async ([machine, call, state]) => {
    const form = open(machine, viewer, ON);
    expect(form.refuses()).toEqual(NO_PASSWORD);
    form.submit({ currentPassword });
    await form.answer(call, ['AAAA']);
    expect([form.sent(call), form.state()]).toEqual([[[currentPassword]], state]);
  });
});

describe('a sign-in', () => {
  it('can be ended from the list only if it is not the present one', () => {
    expect([true, false].map((current) => offers(security, viewer, 'endOne', { current }))).toEqual([false, true]);
  });

  it.for([
    [endSignIn, ['security.endSignIn', 'abc'], 'That device has been signed out.'],
    [endOtherSignIns, ['security.endOtherSignIns'], 'Your other devices have been signed out.'],
  ] as const)('is ended alone or with the rest (%#)', async ([machine, request, message]) => {
    const form = open(machine, viewer, { id: 'abc' });
    form.submit();
    await form.answer(request[0]);
    expect([form.requests(), form.toasts()]).toEqual([[request], [{ kind: 'success', message }]]);
  });
});

describe('an email address', () => {
  const emailAddress = 'new@example.org';
  const SENT = 'A link has been mailed to the new address.';

  it('is changed by its owner with their password', async () => {
    const form = open(changeOwnEmail, viewer);
    expect(form.refuses()).toEqual({ emailAddress: 'New Email Address is required.', ...NO_PASSWORD });
    form.submit({ emailAddress, currentPassword });
    await form.answer('security.changeOwnEmail');
    expect(form.sent('security.changeOwnEmail')).toEqual([[{ emailAddress, currentPassword }]]);
    expect(form.toasts()).toMatchObject([{ message: SENT }]);
  });

  it('is changed by an officer, under one key', async () => {
    const form = open(changeMembersEmail, inOffice(admin), ada);
    expect(form.refuses()).toEqual({ emailAddress: 'New Email Address is required.' });
    form.submit({ emailAddress });
    expect(await form.outcomeOf('security.changeEmailOf')).toEqual({
      sent: [ada.id, emailAddress],
      failure: 'Could not send the link. Please try again.',
      success: SENT,
    });
  });

  it.for([
    ['an admin, for a member', admin, ada, true],
    ['an admin, for staff', admin, secretary, false],
    ['an admin, for a deactivated member', admin, { ...ada, active: false }, false],
    ['a secretary', secretary, ada, false],
  ] as const)('may or may not be changed by %s', ([, officer, user, expected]) => {
    expect(offers(userDetails, inOffice(officer), 'email', user)).toBe(expected);
  });
});
