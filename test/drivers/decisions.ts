import type { Model } from '../../tools/harness/model';
import { LOAN, model as loanModel, UNGUARANTEED } from '../model/models/loanDecision';
import { model as withdrawalModel, WITHDRAWAL } from '../model/models/withdrawalDecision';
import { AMOUNTS, REASON, type Facts } from '../model/steps/decision';
import { isUnsure, NOT_SURE } from '../model/steps/lostReply';
import { enables, has, pressing } from './common';
import type { Driver } from './drive';
import type { Page } from './stage';

interface Queue {
  model: Model<Facts>;
  /** The dialog's title, after its verb. */
  noun: string;
  amountLabel: string;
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
  await (isUnsure(facts) ? page.shows(NOT_SURE) : page.lacks(NOT_SURE));
  const isSlow = state.endsWith('slow');
  await has(page, isSlow ? 1 : 0, 'button', 'Retry');
  if (!isSlow) await has(page, messages.length, 'alert');
  await enables(page, state.endsWith('editing'), 'Cancel');
}

const driverOf = ({ model, noun, amountLabel, ways }: Queue): Driver<Facts> => ({
  model,
  async begin({ page }, { start }) {
    for (const button of ways[start.name]) await page.press(button);
  },
  actions: {
    ...pressing(['Approve', 'Decline', 'Cancel', 'Close', 'Retry', 'Check Later']),
    ...Object.fromEntries(
      Object.keys(AMOUNTS).map((amount) => [
        `Type ${amount} as the approved amount`,
        ({ page }) => page.fill('Approved Amount', amount),
      ]),
    ),
    'Type a comment': ({ page }, facts) => page.fill(commentLabel(facts), ' Seen the teller '),
    'Press Confirm': ({ page }, facts) => page.press(verbOf(facts)),
  },
  async verify({ page }, { facts, tells }) {
    for (const { toast } of tells) if (toast) await page.shows(toast.message);
    if (['approved', 'declined', 'closed'].includes(facts.state)) {
      await has(page, 0, 'dialog', new RegExp(`${noun}$`));
    } else if (facts.state === 'reviewing') {
      await has(page, 1, 'dialog', noun);
      await has(page, Number(facts.offered.includes('APPROVED')), 'button', /^Approve$/);
      await has(page, Number(facts.offered.includes('DECLINED')), 'button', /^Decline$/);
      if (facts.offered.length === 0) await page.shows('so another officer must decide it.');
      if (facts.offered.length === 1) await page.shows('Approval waits for');
    } else if (facts.state.startsWith('overtaken')) {
      await has(page, 1, 'dialog', noun);
      await has(page, 0, 'button', /^(Approve|Decline)$/);
      await page.shows(facts.failure);
      if (facts.isReread) await page.shows(REASON);
      else if (facts.state === 'overtaken.told') await page.lacks(amountLabel);
    } else {
      await has(page, 1, 'dialog', `${verbOf(facts)} ${noun}`);
      await verifyConfirming(page, facts);
    }
  },
});

export const loanDecisionDriver = driverOf({
  model: loanModel,
  noun: 'Loan',
  amountLabel: 'Amount Applied',
  ways: {
    'Open a pending request': [`Decide ${LOAN}`],
    [UNGUARANTEED]: [`Decide ${LOAN}`],
    'Press Approve on a pending row': [`View Details of ${LOAN}`, 'Approve'],
    'Press Decline on a pending row': [`View Details of ${LOAN}`, 'Decline'],
  },
});

export const withdrawalDecisionDriver = driverOf({
  model: withdrawalModel,
  noun: 'Withdrawal Request',
  amountLabel: 'Amount Requested',
  ways: {
    'Open a pending request': [`View Details of ${WITHDRAWAL}`],
    "Open the officer's own request": [`View Details of ${WITHDRAWAL}`],
    'Open a request that the officer entered': [`View Details of ${WITHDRAWAL}`],
    'Press Approve on a pending row': [`Approve ${WITHDRAWAL}`],
    'Press Decline on a pending row': [`Decline ${WITHDRAWAL}`],
  },
});
