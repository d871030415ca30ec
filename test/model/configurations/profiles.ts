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

  /** Saves, while the server holds this change. */
  const save = (form, values: object, change = {}) =>
    form.save(values, 'members.get', aMember({ nextOfKin, ...change }));

  it('sends the whole profile, with its blank sections as null', async () => {
    const form = edit();
    await save(form, { firstName: ' Adaeze ', 'modeOfContribution.modeType': 'BANK_TRANSFER' });
    const changed = { firstName: 'Adaeze', modeOfContribution: { modeType: 'BANK_TRANSFER' } };
    expect(form.sent('members.update')).toEqual([[aMember({ nextOfKin, ...empty, ...changed }), 'key-1']]);
    await form.answer('members.update');
    expect(form.toasts()).toEqual([{ kind: 'success', message: 'Profile updated successfully!' }]);
  });

  it('removes a next of kin whose fields are cleared', async () => {
    const form = edit();
    await save(form, { 'nextOfKin.firstName': '', 'nextOfKin.lastName': ' ', 'nextOfKin.relationship': '' });
    expect(form.sent('members.update')).toEqual([[aMember({ nextOfKin: null, ...empty }), 'key-1']]);
  });

  it('keeps the bank account and the picture that were changed while a next of kin was edited', async () => {
    const accountInfo = { bankName: 'Kuda', accountNumber: '0123456789', accountName: 'Ada', accountType: null };
    const form = edit({ accountInfo: { ...accountInfo, bankName: 'Wema' } });
    await save(form, { 'nextOfKin.firstName': 'Ife' }, { accountInfo, imageUrl: '/v1/files/new' });
    expect(form.sent('members.update')[0][0]).toMatchObject({
      accountInfo,
      imageUrl: '/v1/files/new',
      nextOfKin: { ...nextOfKin, firstName: 'Ife' },
    });
  });

  it('says where both changed the same next of kin, and saves only when asked again', async () => {
    const form = edit();
    const theirs = { nextOfKin: { ...nextOfKin, firstName: 'Ngozi', relationship: 'SISTER' } };
    await save(form, { 'nextOfKin.firstName': 'Ife' }, theirs);
    expect([form.sent('members.update'), form.context().problems]).toEqual([
      [],
      {
        'nextOfKin.firstName': 'This was meanwhile changed to “Ngozi”. Save again to replace that.',
        'nextOfKin.relationship': 'This was changed meanwhile. Check it, and save again.',
        form: 'Nothing was saved, because these details were changed after you opened them.',
      },
    ]);
    await save(form, {}, theirs);
    expect(form.sent('members.update')[0][0].nextOfKin).toMatchObject({ firstName: 'Ife', relationship: 'SISTER' });
  });

  it('after a save whose reply was lost, does not pass over a name that is typed back', async () => {
    const form = edit();
    await save(form, { firstName: 'Adaeze' });
    await form.fail('members.update', OFFLINE);
    await save(form, { firstName: 'Ada' }, { firstName: 'Adaeze' });
    expect(form.context().problems.firstName).toContain('“Adaeze”');
    await save(form, {}, { firstName: 'Adaeze' });
    expect(form.sent('members.update').at(-1)).toMatchObject([{ firstName: 'Ada' }, 'key-2']);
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
    await save(form, { 'nextOfKin.phoneNumber': '12' });
    await form.fail('members.update', refusal(400, 'Not a phone number.', 'nextOfKin.phoneNumber'));
    expect(form.context().problems).toEqual({ 'nextOfKin.phoneNumber': 'Not a phone number.' });
  });
});

it.for([
  {
    name: 'profileForm',
    start: () => open(profileForm, inPortal(ada), { member: aMember() }),
    read: ['members.get', aMember({ lastName: 'Eze' })],
    call: 'members.update',
  },
  {
    name: 'staffProfileForm',
    start: () => open(staffProfileForm, inOffice(secretary), secretary),
    read: ['users.get', { ...secretary, lastName: 'Eze' }],
    call: 'users.updateProfile',
  },
])(
  '$name uploads the picture first, says when that fails, and keeps a name changed meanwhile',
  async ({ start, read, call }) => {
    const form = start();
    form.actor.send({ type: 'attach', file: aFile('me.png') });
    form.submit({ phoneNumber: '08039990000' });
    await form.fail('uploads.image', OFFLINE);
    expect(form.context().problems).toEqual({ attachment: 'Profile picture failed to upload.' });
    form.submit();
    await form.answer('uploads.image', '/v1/files/me');
    await form.answer(...read);
    expect(form.sent(call)[0][0]).toMatchObject({
      imageUrl: '/v1/files/me',
      phoneNumber: '08039990000',
      lastName: 'Eze',
    });
  },
);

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
