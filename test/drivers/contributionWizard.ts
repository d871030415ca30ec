import assert from 'node:assert/strict';
import { model, TELLER } from '../model/models/contributionWizard';
import {
  isoDateOf,
  LOAN,
  problemsOf,
  proofFile,
  SALLAH,
  SPREADSHEET,
  totalOf,
  walletProblemOf,
  type Month,
} from '../model/oracles/payment';
import { isUnsure, NOT_SURE } from '../model/steps/lostReply';
import { CLEARER, pictureFor } from '../model/steps/wizard/editing';
import type { Facts } from '../model/steps/wizard/facts';
import { asked, enables, has, pressing } from './common';
import type { Driver } from './drive';
import type { Page } from './stage';

const PROOF = 'Proof of Payment';
const REPAYMENT = `Repay Loan ${LOAN}`;
const BUTTONS = [
  'Add Month',
  'Add Installment',
  'Remove Month',
  'Use for Months Without Proof',
  'Review',
  'Back to Edit',
  'Confirm & Send',
  'Retry',
  'Try Again',
  'Check Later',
  'Send Another',
];

const MONTH_TAB = /^\w{3} 2026/;
const tabOf = ({ number }: Month) => new RegExp(`^${['Jan', 'Feb', 'Mar', 'Apr', 'May'][number - 1]} 2026`);

async function verifyEditing(page: Page, facts: Facts): Promise<void> {
  const { state, months, current, refusedProof, established, wallet } = facts;
  const month = months[current];
  await has(page, months.length, 'tab', MONTH_TAB);
  for (const each of months) await has(page, 1, 'tab', tabOf(each));
  await page.holds('Contribution Date', isoDateOf(month));
  await page.holds('Fund Savings', month.savings);
  if (facts.marchPaid && month.number === 3) await page.lacks('Additional Amount');
  else await page.holds('Additional Amount', month.voluntary);
  if (established) await page.holds(REPAYMENT, month.repayment);
  else await page.lacks('Repay Loan');
  await enables(page, established, 'From Wallet', 'radio');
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

async function verifyWriting(page: Page, { state, progress }: Facts): Promise<void> {
  const isUploading = state.includes('uploading');
  await page.shows(isUnsure({ state }) ? NOT_SURE : isUploading ? 'Uploading proof' : 'Sending your contribution');
  await has(page, isUploading ? 1 : 0, 'progressbar');
  if (isUploading) assert.equal(await page.progress(), progress);
  await has(page, state.endsWith('slow') ? 1 : 0, 'button', 'Retry');
  for (const name of ['Confirm & Send', 'Back to Edit', 'Close dialog']) await enables(page, false, name);
}

const CHECKS: Record<string, (page: Page, facts: Facts) => Promise<void>> = {
  loading: (page) => has(page, 1, 'status', 'Loading'),
  unavailable: (page, { failure }) => page.shows('Contribution Failed', failure, 'Back to Edit'),
  noMandate: (page) => page.shows('You need an approved mandate'),
  mandatePending: (page) => page.shows('Your mandate is pending approval.'),
  editing: verifyEditing,
  async reviewing(page, facts) {
    await page.shows(`Total${totalOf(facts).text}`, 'Confirm & Send');
    const transfer = [`Amount to send${totalOf(facts).text}`, 'Membership codeCOOP0001', "the transfer's narration"];
    await (facts.wallet ? page.lacks(...transfer) : page.shows(...transfer));
  },
  submitting: verifyWriting,
  repricing: (page) => has(page, 1, 'status', 'Loading'),
  reviewingNewTotal: (page, facts) =>
    page.shows('The total has changed, so nothing was recorded.', facts.failure, `Total${totalOf(facts).text}`),
  askingAboutRepeat: (page, { failure }) => page.shows('Is this another request?', failure, 'Send Another'),
  failed: (page, { failure }) => page.shows('Contribution Failed', failure, 'Back to Edit'),
  async sent(page) {
    await page.shows('Contribution submitted successfully for review!');
    await has(page, 0, 'dialog', /Contribution/);
  },
  closed: (page) => has(page, 0, 'dialog', /contribution/i),
};

export const wizardDriver: Driver<Facts> = {
  model,
  async begin(stage, { opening: { facts } }) {
    const { page } = stage;
    if (facts.opening.length > 1) await page.press('Outstanding', 'tab');
    await page.press(facts.opening.length > 1 ? 'Pay 2 Months' : 'Make Contribution');
    if (!facts.left) return;
    await stage.perform(
      model.steps.find(({ name }) => name === 'The mandate of ₦20,000 arrives'),
      facts,
    );
    await page.attach(PROOF, proofFile(TELLER));
    if (facts.left === 'reviewing') await page.press('Review');
    await stage.reload();
  },
  actions: {
    ...pressing(BUTTONS),
    "Choose the first month's tab": ({ page }, { months }) => page.press(tabOf(months[0]), 'tab'),
    'Type 5,000.15 as Additional Amount': ({ page }) => page.fill('Additional Amount', '5,000.15'),
    'Type 1.005 as Additional Amount': ({ page }) => page.fill('Additional Amount', '1.005'),
    'Type 0.10 as Fund Savings': ({ page }) => page.fill('Fund Savings', '0.10'),
    'Type 70,000 as the repayment': ({ page }) => page.fill(REPAYMENT, '70,000'),
    'Choose From Wallet': ({ page }) => page.press('From Wallet', 'radio'),
    'Choose Direct Payment': ({ page }) => page.press('Direct Payment', 'radio'),
    'Choose the wallet Sallah': ({ page }) => page.choose('Wallet', SALLAH),
    'Attach a picture': ({ page }, facts) => page.attach(PROOF, proofFile(pictureFor(facts))),
    'Replace the shared proof': ({ page }) => page.attach(PROOF, proofFile(CLEARER)),
    'Attach a spreadsheet': ({ page }) => page.attach(PROOF, SPREADSHEET),
    'Come back to the tab': (stage) => stage.returnToTab(),
    'Remove the proof': ({ page }) => page.press('Remove proof'),
    'Close the dialog': ({ page }) => page.press('Close dialog'),
    'Close the dialog, and press Keep Editing': asked('Close dialog', 'Discard this contribution?', 'Keep Editing'),
    'Close the dialog, and press Discard': asked('Close dialog', 'Discard this contribution?', 'Discard'),
  },
  verify: ({ page }, { facts }) => CHECKS[facts.state.split('.')[0]](page, facts),
};
