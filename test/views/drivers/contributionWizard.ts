import { expect } from 'vitest';
import { model } from '../../model/models/contributionWizard';
import { isoDateOf, problemsOf, proofFile, SPREADSHEET, totalOf, walletProblemOf } from '../../model/oracles/payment';
import { pictureFor } from '../../model/steps/wizard/editing';
import type { Facts } from '../../model/steps/wizard/facts';
import { LOADS } from '../../model/steps/wizard/loading';
import { ada, pageOf } from '../../support/samples';
import type { Driver } from '../harness/drive';
import type { Page } from '../harness/page';
import { showPage, type Shown } from '../harness/showApp';

const PROOF = 'Proof of Payment';
const REPAYMENT = 'Repay Loan LN-1';
const OUTSTANDING = ['2026-01', '2026-02'].map((month) => ({ id: month, month, amount: 20_000 }));
const BUTTONS = [
  'Add Month',
  'Add Installment',
  'Remove Month',
  'Use for Months Without Proof',
  'Review',
  'Back to Edit',
  'Keep Editing',
  'Confirm & Send',
  'Retry',
  'Try Again',
  'Discard',
];

async function verifyEditing(page: Page, facts: Facts): Promise<void> {
  const { state, months, current, refusedProof, established, wallet } = facts;
  const month = months[current];
  expect(await page.count('tab', /^Month/)).toBe(months.length);
  await page.holds('Contribution Date', isoDateOf(month));
  await page.holds('Fund Savings', month.savings);
  if (facts.marchPaid && month.number === 3) await page.lacks('Additional Amount');
  else await page.holds('Additional Amount', month.voluntary);
  if (established) await page.holds(REPAYMENT, month.repayment);
  else await page.lacks('Repay Loan');
  expect(await page.isEnabled('From Wallet', 'radio')).toBe(established);
  if (wallet) {
    await page.holds('Wallet', wallet);
    await page.lacks(PROOF, 'Wedding');
  } else await page.shows(month.proof ?? 'Choose a file');
  await page.shows(totalOf(facts).text);

  const problems = [...problemsOf(facts)[current], walletProblemOf(facts)].filter(Boolean);
  if (refusedProof) await page.shows(refusedProof);
  else if (state === 'editing.correcting') await page.shows(...problems);
  else await page.lacks(...problems);
}

async function verifyWriting(page: Page, { state }: Facts): Promise<void> {
  const isUploading = state.includes('uploading');
  await page.shows(isUploading ? 'Uploading proof' : 'Sending your contribution');
  expect(await page.count('progressbar')).toBe(isUploading ? 1 : 0);
  expect(await page.count('button', 'Retry')).toBe(state.endsWith('slow') ? 1 : 0);
  for (const name of ['Confirm & Send', 'Back to Edit', 'Close dialog']) expect(await page.isEnabled(name)).toBe(false);
}

const CHECKS: Record<string, (page: Page, facts: Facts) => Promise<void>> = {
  loading: async (page) => expect(await page.count('status', 'Loading')).toBe(1),
  unavailable: (page, { failure }) => page.shows('Contribution Failed', failure, 'Back to Edit'),
  noMandate: (page) => page.shows('You need an approved mandate'),
  editing: verifyEditing,
  reviewing: (page, facts) => page.shows(`Total${totalOf(facts).text}`, 'Confirm & Send'),
  submitting: verifyWriting,
  failed: (page, { failure }) => page.shows('Contribution Failed', failure, 'Back to Edit'),
  discarding: (page) => page.shows('Discard this contribution?'),
  async sent(page) {
    await page.shows('Contribution submitted successfully for review!');
    expect(await page.count('dialog', /Contribution/)).toBe(0);
  },
  closed: async (page) => expect(await page.count('dialog', /contribution/i)).toBe(0),
};

export const wizardDriver: Driver<Facts> = {
  model,
  async begin({ opening: { facts } }) {
    const app = await showPage(ada, 'contributions', {
      ...Object.fromEntries(LOADS.map((call) => [call, null])),
      'contributions.outstandingOf': () => pageOf(OUTSTANDING),
    });
    if (facts.opening.length > 1) await app.page.press('Outstanding', 'tab');
    await app.page.press(facts.opening.length > 1 ? 'Pay 2 Months' : 'Make Contribution');
    return app;
  },
  actions: {
    ...Object.fromEntries(BUTTONS.map((name) => [`Press ${name}`, ({ page }: Shown) => page.press(name)])),
    'Choose the tab Month 1': ({ page }) => page.press(/^Month 1/, 'tab'),
    'Type 5,000.15 as Additional Amount': ({ page }) => page.fill('Additional Amount', '5,000.15'),
    'Type 1.005 as Additional Amount': ({ page }) => page.fill('Additional Amount', '1.005'),
    'Type 0.10 as Fund Savings': ({ page }) => page.fill('Fund Savings', '0.10'),
    'Type 70,000 as the repayment': ({ page }) => page.fill(REPAYMENT, '70,000'),
    'Choose From Wallet': ({ page }) => page.press('From Wallet', 'radio'),
    'Choose Direct Payment': ({ page }) => page.press('Direct Payment', 'radio'),
    'Choose the wallet Sallah': ({ page }) => page.choose('Wallet', 'WAL-2'),
    'Attach a picture': ({ page }, facts) => page.attach(PROOF, proofFile(pictureFor(facts))),
    'Attach a spreadsheet': ({ page }) => page.attach(PROOF, SPREADSHEET),
    'Remove the proof': ({ page }) => page.press('Remove proof'),
    'Close the dialog': ({ page }) => page.press('Close dialog'),
  },
  verify: (page, { facts }) => CHECKS[facts.state.split('.')[0]](page, facts),
};
