import { expect, it } from 'vitest';
import { STANDINGS } from '../../support/office';
import { ada, admin, aMember, aUser, OFFLINE, pageOf, secretary } from '../../support/samples';
import { showPage } from '../harness/showApp';
import { factShown, namesOf } from '../harness/tables';

it("a member's profile is edited across its tabs, and Cancel restores it", async () => {
  const { page, sent } = await showPage(ada, 'profile');
  expect(namesOf('tab')).toEqual(['Personal', 'Next of Kin', 'Account']);
  await page.press('Edit Profile');
  await page.fill('First Name', 'Adaeze');
  await page.press('Account', 'tab');
  await page.fill('Bank Name', 'Kuda');
  await page.press('Personal', 'tab');
  await page.holds('First Name', 'Adaeze');
  await page.press('Save');
  await page.shows('Something under Account needs correcting.');
  await page.press('Cancel');
  expect([factShown('First Name'), sent('members.update')]).toEqual(['Ada', []]);
});

it('a suspended member can neither edit the profile nor ask for closure', async () => {
  const { page } = await showPage(aUser({ members: [aMember(STANDINGS.suspended)] }), 'profile');
  expect([await page.isEnabled('Edit Profile'), await page.count('button', 'Request Account Closure')]).toEqual([
    false,
    0,
  ]);
});

it('Member Details shows next of kin and bank details, and no action without members:update', async () => {
  const member = aMember({
    nextOfKin: { firstName: 'Obi', lastName: 'Okafor', relationship: 'SON', phoneNumber: null },
  });
  const { page } = await showPage(secretary, 'members', {
    'members.page': () => pageOf([member]),
    'members.get': () => member,
  });
  await page.press(/^View Details/);
  expect(namesOf('tab')).toEqual(['Summary', 'Mandates', 'Next of Kin', 'Account Info', 'Actions']);
  await page.press('Next of Kin', 'tab');
  expect(await page.count('tabpanel', 'Next of Kin')).toBe(1);
  expect([factShown('Next of Kin'), factShown('Relationship')]).toEqual(['Obi Okafor', 'Son']);
  await page.press('Account Info', 'tab');
  await page.shows('No bank account information available.');
  await page.press('Actions', 'tab');
  await page.shows('You do not have permission to perform actions on this member.');
});

it("an officer enters a member's mandate and bank details from paper", async () => {
  const { page, sent, answer } = await showPage(admin, 'members', {
    'members.page': () => pageOf([aMember()]),
    'members.get': () => aMember(),
  });
  await page.press(/^View Details/);
  await page.press('Mandate');
  await page.fill('Mandate Name', 'From paper');
  await page.press('Create Mandate');
  expect(sent('mandates.create')).toMatchObject([[{ membershipCode: 'COOP0001', amount: 5000 }, expect.any(String)]]);
  await answer('mandates.create');

  await page.press('Account Info', 'tab');
  await page.press('Edit Details');
  await page.fill('Bank Name', 'Kuda');
  await page.fill('Account Number', '0123456789');
  await page.fill('Account Name', 'Ada Okafor');
  await page.press('Save');
  expect(sent('members.update')).toMatchObject([
    [{ id: 1, accountInfo: { accountNumber: '0123456789' } }, expect.any(String)],
  ]);
});

it('a save that fails offline leaves the profile form on screen, with what was typed', async () => {
  const { page, fail, world } = await showPage(ada, 'profile');
  await page.press('Edit Profile');
  await page.fill('First Name', 'Adaeze');
  await page.press('Save');
  world.network.always('members.get', () => Promise.reject(OFFLINE));
  await fail('members.update', OFFLINE);
  await page.shows('We could not tell whether this was saved.');
  await page.holds('First Name', 'Adaeze');
});
