import { describe, expect, it } from 'vitest';
import { NO_NOMINEE, nomineesForm } from '../../../src/machines/member/nominees';
import { actionsOpenTo, memberAction, reasonsFor } from '../../../src/machines/memberAction';
import { deathForm } from '../../../src/machines/staff/death';
import { memberDetails } from '../../../src/machines/staff/members';
import { settle } from '../../../tools/harness/world';
import { aPreview, NOMINEES, STANDINGS } from '../../support/office';
import { ada, admin, aMember, inOffice, inPortal } from '../../support/samples';
import { offers, open } from '../harness/configuration';

const membershipCode = 'COOP0001';
const officer = inOffice(admin);

async function acting(action: string, { preview = aPreview(), member = aMember(), viewer = officer } = {}) {
  const form = open(memberAction, viewer, { member, action });
  await (form.requests().length > 0 ? form.answer('standing.previewClosure', preview) : settle());
  return form;
}

describe('leaving', () => {
  it('has three reasons that a member may give, and expulsion besides for an officer', async () => {
    const own = ['RESIGNED', 'RETIRED', 'TRANSFERRED'];
    expect(reasonsFor((await acting('requestClosure', { viewer: inPortal(ada) })).context())).toEqual(own);
    expect(reasonsFor((await acting('requestClosure')).context())).toEqual([...own, 'EXPELLED']);
    expect(reasonsFor((await acting('confirmClosure')).context())).toEqual([]);
  });

  it.for([
    ['2026-04-30', '30-04-2026'],
    ['', null],
  ])('sends its reason with the day "%s"', async ([typed, date]) => {
    const form = await acting('requestClosure');
    form.submit({ reason: 'RETIRED', date: typed });
    expect((await form.outcomeOf('standing.leave')).sent).toEqual([{ membershipCode, reason: 'RETIRED', date }]);
  });

  it('refuses a day that is not real, but only while a reason is chosen', async () => {
    const form = await acting('requestClosure');
    expect(form.refuses({ reason: 'RETIRED', date: '0026-04-30' })).toEqual({
      date: 'Day of Leaving must be a real date.',
    });
    form.submit({ reason: '' });
    expect(form.sent('standing.requestClosure')).toEqual([[membershipCode, 'key-1']]);
  });
});

describe('closing a member who owes more than they hold', () => {
  const DEBT = '₦5,000.00 would still be owed on LN-1 after using every balance.';
  const PENDING = 'Withdrawal WD-1 is waiting for a decision.';
  const owing = (...obstacles: string[]) => aPreview({ payout: 0, stillOwed: 5000, fingerprint: 'f1', obstacles });
  const BLOCKED = { form: 'This account cannot be closed until those are settled.' };
  const decision = {
    membershipCode,
    closureStatus: 'CLOSED',
    deleteAccount: false,
    expectedPayout: 0,
    fingerprint: 'f1',
  };

  it('waits until the officer chooses to keep a debtor', async () => {
    const form = await acting('confirmClosure', { preview: owing(DEBT) });
    expect(form.refuses()).toEqual(BLOCKED);
    form.submit({ asDebtor: true });
    expect(form.sent('standing.decideClosure')).toEqual([[{ ...decision, asDebtor: true }, 'key-1']]);
  });

  it('still waits for any other obstacle', async () => {
    const form = await acting('confirmClosure', { preview: owing(DEBT, PENDING) });
    expect(form.refuses({ asDebtor: true })).toEqual(BLOCKED);
  });

  it('is never deleted, though that was ticked for an earlier preview', async () => {
    const whyNotDeleted = 'Money is still owed. So the account can be closed, but not deleted.';
    const form = await acting('confirmClosure', { preview: { ...owing(DEBT), whyNotDeleted } });
    expect(form.refuses({ asDebtor: true, deleteAccount: true })).toEqual({ form: whyNotDeleted });
  });

  it('needs no choice where they gave a reason for leaving', async () => {
    const member = aMember({ leaving: { reason: 'RETIRED', date: '2026-03-01' } });
    const form = await acting('confirmClosure', { preview: owing(), member });
    form.submit();
    expect(form.sent('standing.decideClosure')).toEqual([[decision, 'key-1']]);
  });
});

describe('what is left after a closure', () => {
  it('is offered while the member has free savings', () => {
    const offered = (freeSavings: number) => actionsOpenTo(aMember({ ...STANDINGS.estateSettled, freeSavings }));
    expect([0.01, 0].map(offered)).toEqual([['payFurther'], []]);
  });

  it('is paid as the preview showed it', async () => {
    const form = await acting('payFurther', { preview: aPreview({ fingerprint: 'f1' }) });
    form.submit();
    expect(await form.outcomeOf('standing.payFurther')).toMatchObject({
      sent: [membershipCode, 'f1'],
      success: 'What was left is settled.',
    });
  });

  it('waits for its payees', async () => {
    const form = await acting('payFurther', { preview: aPreview({ obstacles: ['COOP0001 has no nominees.'] }) });
    expect(form.refuses()).toEqual({ form: 'This account cannot be paid out until those are settled.' });
  });
});

describe('a death', () => {
  it('is recorded with its day and a document', async () => {
    const form = open(deathForm, officer, { member: aMember() });
    expect(form.refuses()).toEqual({
      date: 'Please choose a date.',
      attachment: 'Please attach a document, such as the death certificate.',
    });
    form.attach();
    form.submit({ date: '2026-03-10' });
    await form.answer('uploads.image', '/v1/files/certificate');
    expect(await form.outcomeOf('standing.recordDeath')).toEqual({
      sent: [{ membershipCode, date: '10-03-2026', documentUrl: '/v1/files/certificate' }],
      failure: 'Could not record the death.',
      success: 'The death is recorded. Another officer must confirm it.',
    });
  });

  it("is never the officer's own to record", () => {
    expect(offers(memberDetails, officer, 'death', { member: admin.members[0] })).toBe(false);
  });

  it.for([
    ['confirmDeath', 'The death is confirmed.'],
    ['undoDeath', 'The record of the death is undone.'],
  ])('sends %s', async ([action, success]) => {
    const form = await acting(action);
    form.submit();
    expect(await form.outcomeOf(`standing.${action}`)).toMatchObject({ sent: [membershipCode], success });
  });
});

describe('nomineesForm', () => {
  const start = (nominees?: object[]) => open(nomineesForm, inPortal(ada), { member: aMember({ nominees }) });
  const typed = (share: string, change: object = {}) => ({ ...NO_NOMINEE, name: 'Emeka Okafor', share, ...change });
  const SHARE = 'Each share must be a percentage above zero, with at most two decimals.';

  it.for([
    [[typed('60'), typed('39.99')], 'The shares make 99.99%, and must make 100%.'],
    [[typed('100'), typed('')], SHARE],
    [[typed('half')], SHARE],
    [[typed('50'), typed('50', { name: ' ' })], 'Nominee 2: Name is required.'],
    [[typed('100', { bankName: 'First Bank' })], 'Nominee 1: Give all of the account, or none of it.'],
  ] as const)('refuses list %#', ([nominees, problem]) => {
    expect(start().refuses({ nominees })).toEqual({ nominees: problem });
  });

  it('starts with one nominee who takes all', () => {
    expect(start().context().values.nominees).toMatchObject([{ name: '', share: '100' }]);
  });

  it('saves those who were named before as they are', async () => {
    const form = start(NOMINEES);
    form.submit();
    const nominees = [
      { ...NOMINEES[0], phoneNumber: '' },
      { ...NOMINEES[1], relationship: '', phoneNumber: '' },
    ];
    expect(await form.outcomeOf('standing.setNominees')).toEqual({
      sent: [membershipCode, { nominees }],
      failure: 'Could not save the nominees.',
      success: 'The nominees are saved.',
    });
  });

  it('lets a member name nobody', () => {
    const form = start(NOMINEES);
    form.submit({ nominees: [] });
    expect(form.sent('standing.setNominees')).toEqual([[membershipCode, { nominees: [] }, 'key-1']]);
  });

  it('after a death, lets an officer name payees only for a member who had named nobody', () => {
    const withoutNominees = { ...STANDINGS.deceased, leaving: { ...STANDINGS.deceased.leaving, takesPayees: true } };
    const isOffered = (standing: object) => offers(memberDetails, officer, 'nominees', { member: aMember(standing) });
    expect([withoutNominees, STANDINGS.deceased, STANDINGS.closed].map(isOffered)).toEqual([true, false, false]);
  });
});
