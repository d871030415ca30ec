import { expect } from 'vitest';
import type { Model } from '../../../tools/harness/model';
import { model as loanModel } from '../../model/models/loanDecision';
import { model as withdrawalModel } from '../../model/models/withdrawalDecision';
import { AMOUNTS, type Facts } from '../../model/steps/decision';
import { admin, pageOf } from '../../support/samples';
import { createWorld } from '../../../tools/harness/world';
import type { Driver } from '../harness/drive';
import type { Page } from '../harness/page';
import { showPage } from '../harness/showApp';

interface Queue {
  model: Model<Facts>;
  page: string;
  list: string;
  /** The dialog's title, after its verb. */
  noun: string;
  /** By the start's name: the buttons that lead to it. */
  ways: Record<string, string[]>;
}

const commentLabel = ({ verdict }: Facts): string =>
  verdict === 'APPROVED' ? 'Comment (Optional)' : 'Comment (Required)';
const verbOf = ({ verdict }: Facts): string => (verdict === 'APPROVED' ? 'Approve' : 'Decline');

async function verifyConfirming(page: Page, facts: Facts): Promise<void> {
  const { state, verdict, amount, comment, amountProblem, failure } = facts;
  await page.holds(commentLabel(facts), comment);
  if (verdict === 'APPROVED') await page.holds('Approved Amount', amount);
  else await page.lacks('Approved Amount');
  const messages = [amountProblem, failure].filter(Boolean);
  await page.shows(...messages);
  const isSlow = state === 'sending.slow';
  expect(await page.count('button', 'Retry')).toBe(isSlow ? 1 : 0);
  if (!isSlow) expect(await page.count('alert')).toBe(messages.length);
  expect(await page.isEnabled('Cancel')).toBe(state === 'confirming');
}

const driverOf = ({ model, page: first, list, noun, ways }: Queue): Driver<Facts> => ({
  model,
  async begin({ start }) {
    const { request } = start.input(createWorld()).subject;
    const app = await showPage(admin, first, { [list]: () => pageOf([request]), 'loans.get': () => request });
    for (const button of ways[start.name]) await app.page.press(button);
    return app;
  },
  actions: {
    ...Object.fromEntries(
      ['Approve', 'Decline', 'Cancel', 'Close', 'Retry'].map((name) => [
        `Press ${name}`,
        ({ page }) => page.press(name),
      ]),
    ),
    ...Object.fromEntries(
      Object.keys(AMOUNTS).map((amount) => [
        `Type ${amount} as the approved amount`,
        ({ page }) => page.fill('Approved Amount', amount),
      ]),
    ),
    'Type a comment': ({ page }, facts) => page.fill(commentLabel(facts), ' Seen the teller '),
    'Press Confirm': ({ page }, facts) => page.press(verbOf(facts)),
  },
  async verify(page, { facts, tells }) {
    for (const { toast } of tells) if (toast) await page.shows(toast.message);
    if (facts.state === 'decided' || facts.state === 'closed') {
      expect(await page.count('dialog', new RegExp(`${noun}$`))).toBe(0);
    } else if (facts.state === 'reviewing') {
      expect(await page.count('dialog', noun)).toBe(1);
      expect(await page.count('button', /^(Approve|Decline)$/)).toBe(facts.decidable ? 2 : 0);
      if (!facts.decidable) await page.shows('so another officer must decide it.');
    } else {
      expect(await page.count('dialog', `${verbOf(facts)} ${noun}`)).toBe(1);
      await verifyConfirming(page, facts);
    }
  },
});

export const loanDecisionDriver = driverOf({
  model: loanModel,
  page: 'loans',
  list: 'loans.page',
  noun: 'Loan',
  ways: {
    'Open a pending request': ['Decide LN-1'],
    'Press Approve on a pending row': ['View Details of LN-1', 'Approve'],
    'Press Decline on a pending row': ['View Details of LN-1', 'Decline'],
  },
});

export const withdrawalDecisionDriver = driverOf({
  model: withdrawalModel,
  page: 'withdrawal',
  list: 'withdrawals.page',
  noun: 'Withdrawal Request',
  ways: {
    'Open a pending request': ['View Details of WD-1'],
    "Open the officer's own request": ['View Details of WD-1'],
    'Open a request that the officer entered': ['View Details of WD-1'],
    'Press Approve on a pending row': ['Approve WD-1'],
    'Press Decline on a pending row': ['Decline WD-1'],
  },
});
