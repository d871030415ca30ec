// Reasons for leaving, remedies, nominees and debtors. The steps of a closure and a death are the workflow `memberLifecycle`.
import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { describe, expect, it } from 'vitest';
import { aPreview, NOMINEES, STANDINGS } from '../../support/office';
import { aRunningLoan } from '../../support/requests';
import { ada, admin, aMember, aUser, pageOf } from '../../support/samples';
import { showPage } from '../harness/showApp';
import { cardShown, factShown, namesOf } from '../harness/tables';

const GUARANTEE = 'COOP0001 guarantees loan LN-9 of Bisi Adeyemi, which is not yet repaid.';
const MANDATE = 'A mandate of ₦5,000.00 is waiting for a decision.';
const obstructed = aPreview({
  obstacles: [GUARANTEE, MANDATE],
  remedies: [
    { obstacle: GUARANTEE, label: 'Replace', target: { page: 'loans', search: 'LN-9', tab: null } },
    { obstacle: MANDATE, label: 'Decide', target: { page: 'members', search: 'COOP0001', tab: null } },
  ],
});

async function showActions(standing: object, preview: object) {
  const app = await showPage(admin, 'members', {
    'members.page': () => pageOf([aMember(standing)]),
    'members.get': () => aMember(standing),
    'standing.previewClosure': () => preview,
  });
  await app.page.press(/^View Details/);
  await app.page.press('Actions', 'tab');
  return app;
}

it('a member leaves with a reason and a day, and sees what stands in the way', async () => {
  const { page, sent } = await showPage(ada, 'profile', { 'standing.previewClosure': () => obstructed });
  await page.press('Request Account Closure');
  const reasons = within(screen.getByLabelText('Reason for Leaving')).getAllByRole('option');
  expect(reasons.map(({ textContent }) => textContent)).toEqual(['Not given', 'Resigned', 'Retired', 'Transferred']);
  await page.shows(GUARANTEE, MANDATE);
  await page.lacks('Day of Leaving', 'Replace');
  await page.choose('Reason for Leaving', 'RETIRED');
  await page.fill('Day of Leaving', '2026-04-30');
  await page.press('Request Account Closure');
  expect(sent('standing.leave')).toEqual([
    [{ membershipCode: 'COOP0001', reason: 'RETIRED', date: '30-04-2026' }, 'key-1'],
  ]);
});

it.for([
  ['Replace', 'loans.page', 'LN-9'],
  ['Decide', 'members.page', 'COOP0001'],
])('an obstacle to closure leads an officer to %s', async ([remedy, list, search]) => {
  const { page, sent } = await showActions(STANDINGS.closureRequested, obstructed);
  await page.press('Confirm Closure');
  await page.press(remedy);
  expect(await page.count('dialog')).toBe(0);
  expect(sent(list).at(-1)).toMatchObject([{ search }]);
});

describe('nominees', () => {
  const shareOf = (nominee: number) =>
    within(screen.getByRole('group', { name: `Nominee ${nominee}` })).getByLabelText('Share (%)');

  it('are listed with their shares, and are saved only at 100%', async () => {
    const { page, sent } = await showPage(ada, 'profile', { 'members.get': () => aMember({ nominees: NOMINEES }) });
    await page.press('Next of Kin', 'tab');
    await page.shows('Emeka Okafor, Son', 'First Bank 0000014579, Emeka Okafor', '60%', 'No account', '40%');
    await page.press('Change Nominees');
    await userEvent.click(screen.getAllByRole('button', { name: 'Remove' })[0]);
    await page.press('Save');
    expect(namesOf('alert')).toEqual(['The shares make 40%, and must make 100%.']);
    await page.fill('Share (%)', '100');
    await page.press('Save');
    expect(sent('standing.setNominees')).toMatchObject([
      ['COOP0001', { nominees: [{ name: 'Ngozi Okafor', share: 100 }] }, 'key-1'],
    ]);
  });

  it('that are added one after the other are each typed on their own', async () => {
    const { page } = await showPage(ada, 'profile');
    await page.press('Next of Kin', 'tab');
    await page.press('Name Nominees');
    await page.press('Add a Nominee');
    await page.press('Add a Nominee');
    await userEvent.type(shareOf(2), '5');
    expect([1, 2, 3].map((nominee) => shareOf(nominee).value)).toEqual(['100', '5', '']);
  });

  it('are named by an officer for a member who died with none', async () => {
    const { deceased } = STANDINGS;
    const { page, sent } = await showActions(
      { ...deceased, leaving: { ...deceased.leaving, takesPayees: true } },
      aPreview(),
    );
    expect(screen.getByRole('link', { name: 'Open the document' })).toHaveAttribute('href', '/v1/files/certificate');
    await page.press('Name the Payees');
    await page.shows('Another officer then pays them.');
    await page.fill('Full Name', 'Emeka Okafor');
    await page.press('Save');
    expect(sent('standing.setNominees')).toMatchObject([
      ['COOP0001', { nominees: [{ name: 'Emeka Okafor', share: 100 }] }, 'key-1'],
    ]);
  });
});

it('after a death, only what is held for a guarantee waits, and the account cannot be deleted meanwhile', async () => {
  const preview = aPreview({
    toGuarantors: 5000,
    waiting: 30_000,
    whyNotDeleted: 'What is held has yet to reach the nominees.',
    payout: 60_500.15,
  });
  const { page } = await showActions(STANDINGS.deceased, preview);
  await page.press('Settle and Pay Nominees');
  expect(['Loans Repaid', 'Paid Back to Guarantors', 'Held for a Guarantee', 'Payout'].map(factShown)).toEqual([
    '− ₦40,000.00',
    '− ₦5,000.00',
    '− ₦30,000.00',
    '₦60,500.15',
  ]);
  await page.lacks('Delete the account permanently');
});

it('money that comes after a closure becomes a further payout', async () => {
  const preview = aPreview({
    savings: 20_000,
    investment: 0,
    profit: 0,
    wallets: 0,
    loansRepaid: 0,
    payout: 20_000,
    fingerprint: 'f1',
  });
  const { page, sent } = await showActions({ ...STANDINGS.closed, freeSavings: 20_000 }, preview);
  await page.press('Pay Out What Is Left');
  expect(factShown('Payout')).toBe('₦20,000.00');
  await page.press('Pay Out What Is Left');
  expect(sent('standing.payFurther')).toEqual([['COOP0001', 'f1', 'key-1']]);
});

it('a debtor is told that they can still repay, and can do nothing else with the loan', async () => {
  const debtor = aUser({ members: [aMember(STANDINGS.debtor)] });
  const { page } = await showPage(debtor, 'loans', { 'loans.pageOf': () => pageOf([aRunningLoan()]) });
  await page.shows('You still owe on a loan, which you can repay under Loans.');
  expect(cardShown('LN-1').buttons).toEqual(['Make Repayment', 'Due Dates', 'Repayment History']);
});

it('a payout to a nominee or a supplier names them', async () => {
  const due = { status: 'DUE', amount: 2000, dueOn: '2026-03-15', accountInfo: null };
  const payouts = [
    { ...due, id: 1, reference: 'CLO-1', kind: 'closure', member: aMember(), payee: 'Emeka Okafor' },
    { ...due, id: 2, reference: 'STK-1', kind: 'purchase', member: null, payee: 'Kara Livestock' },
  ];
  const { page } = await showPage(admin, 'payouts', { 'payouts.page': () => pageOf(payouts) });
  await page.shows('Emeka Okafor, for COOP0001Closure CLO-1', 'Kara LivestockPurchase of goods STK-1');
  await page.press('Mark Paid STK-1');
  await page.shows('STK-1 · Kara Livestock · ₦2,000.00');
});
