import { describe, expect, it } from 'vitest';
import { changePassword } from '../../../src/machines/changePassword';
import { profileForm } from '../../../src/machines/member/profileForm';
import { staffProfileForm } from '../../../src/machines/staff/profile';
import { ada, aFile, aMember, inOffice, inPortal, OFFLINE, refusal, secretary } from '../../support/samples';
import { open } from '../harness/configuration';

describe('profileForm', () => {
  const nextOfKin = { firstName: 'Obi', lastName: 'Okafor', relationship: 'SON', phoneNumber: null };
  const edit = (change = {}) => open(profileForm, inPortal(ada), { member: aMember({ nextOfKin, ...change }) });
  const empty = { nextOfKinTwo: null, accountInfo: null, modeOfContribution: null };

  it('sends the whole profile, with its blank sections as null', async () => {
    const form = edit();
    form.submit({ firstName: ' Adaeze ', 'modeOfContribution.modeType': 'BANK_TRANSFER' });
    const changed = { firstName: 'Adaeze', modeOfContribution: { modeType: 'BANK_TRANSFER' } };
    expect(form.requests()).toEqual([['members.update', aMember({ nextOfKin, ...empty, ...changed }), 'key-1']]);
    await form.answer('members.update');
    expect(form.toasts()).toEqual([{ kind: 'success', message: 'Profile updated successfully!' }]);
  });

  it('removes a next of kin whose fields are cleared', () => {
    const form = edit();
    form.submit({ 'nextOfKin.firstName': '', 'nextOfKin.lastName': ' ', 'nextOfKin.relationship': '' });
    expect(form.sent('members.update')).toEqual([[aMember({ nextOfKin: null, ...empty }), 'key-1']]);
  });

  it.for([
    [{ lastName: '' }, ['lastName']],
    [{ 'nextOfKinTwo.firstName': 'Ife' }, ['nextOfKinTwo.lastName', 'nextOfKinTwo.relationship']],
    [
      { 'accountInfo.bankName': 'Kuda', 'accountInfo.accountName': 'Ada', 'accountInfo.accountNumber': '123' },
      ['accountInfo.accountNumber'],
    ],
  ])('refuses %o', ([values, fields]) => {
    const form = edit();
    form.submit(values);
    expect([Object.keys(form.context().problems), form.requests()]).toEqual([fields, []]);
  });

  it('is blocked while the account is suspended', () => {
    const form = edit({ suspended: true });
    form.submit();
    expect(form.context().problems).toEqual({ form: 'Cannot save changes while account is suspended.' });
  });

  it("puts the server's refusal beside a nested field", async () => {
    const form = edit();
    form.submit({ 'nextOfKin.phoneNumber': '12' });
    await form.fail('members.update', refusal(400, 'Not a phone number.', 'nextOfKin.phoneNumber'));
    expect(form.context().problems).toEqual({ 'nextOfKin.phoneNumber': 'Not a phone number.' });
  });
});

it.for([
  { name: 'profileForm', start: () => open(profileForm, inPortal(ada), { member: aMember() }), call: 'members.update' },
  {
    name: 'staffProfileForm',
    start: () => open(staffProfileForm, inOffice(secretary), secretary),
    call: 'users.updateProfile',
  },
])('$name uploads the picture first, and says when that fails', async ({ start, call }) => {
  const form = start();
  form.actor.send({ type: 'attach', file: aFile('me.png') });
  form.submit({ phoneNumber: '08039990000' });
  await form.fail('uploads.image', OFFLINE);
  expect(form.context().problems).toEqual({ attachment: 'Profile picture failed to upload.' });
  form.submit();
  await form.answer('uploads.image', '/v1/files/me');
  expect(form.sent(call)).toMatchObject([[{ imageUrl: '/v1/files/me', phoneNumber: '08039990000' }, 'key-1']]);
});

describe('changePassword', () => {
  const change = { currentPassword: 'old-password', newPassword: 'new-password' };

  it('asks for the same password twice', () => {
    const form = open(changePassword, inPortal(ada));
    form.submit({ ...change, confirmPassword: 'new-passwort' });
    expect([form.context().problems, form.requests()]).toEqual([{ confirmPassword: 'Passwords do not match.' }, []]);
  });

  it('hands over the new token before anything reloads', async () => {
    const form = open(changePassword, inPortal(ada));
    form.submit({ ...change, confirmPassword: 'new-password' });
    expect(form.requests()).toEqual([['access.changePassword', change]]);
    await form.answer('access.changePassword', 'new-token');
    expect(form.told).toMatchObject([
      { type: 'write.started' },
      { type: 'token.renewed', token: 'new-token' },
      { type: 'toast.show' },
      { type: 'write.succeeded' },
    ]);
  });
});
