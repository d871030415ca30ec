import { Unanswered } from '../../src/domain/failure';
import { model, NOT_SAVED, POSTPONE, RELOADED, SAVED, type Facts } from '../model/models/lostWrite';
import { NOT_SURE } from '../model/steps/lostReply';
import { has, pressing } from './common';
import type { Driver } from './drive';
import type { Stage } from './stage';

export const REQUEST = 'withdrawals.request';
const TYPED = {
  'Withdrawal Amount': '5,000',
  'Bank Name': 'First Bank',
  'Account Number': '0000014579',
  'Account Name': 'Ada Okafor',
};
const NOTICES = { unsure: NOT_SURE, saved: SAVED, notSaved: NOT_SAVED };

async function sendWithNoReply({ page, fail, eventually }: Stage): Promise<void> {
  await page.press('Request Withdrawal');
  for (const [label, text] of Object.entries(TYPED)) await page.fill(label, text);
  await page.press('Submit Request');
  await fail(REQUEST, new Unanswered());
  await eventually(() => page.shows(NOT_SURE));
}

export const lostWriteDriver: Driver<Facts> = {
  model,
  async begin(stage, { start }) {
    if (start.name !== RELOADED) return;
    await sendWithNoReply(stage);
    await stage.reload();
  },
  actions: {
    ...pressing(['Continue']),
    async [POSTPONE](stage) {
      await sendWithNoReply(stage);
      await stage.page.press('Check Later');
    },
    async 'Send it again'({ page, answer }) {
      await page.press('Request Withdrawal');
      await page.press('Submit Request');
      await answer(REQUEST);
    },
    'Dismiss the notice': ({ page }) => page.press('Dismiss'),
  },
  async verify({ page }, { facts: { state, isResumed } }) {
    const notice = NOTICES[state.split('.')[0]];
    await page.shows('Request Withdrawal', ...(notice ? [notice] : []));
    await page.lacks(...Object.values(NOTICES).filter((each) => each !== notice));
    await has(page, isResumed ? 1 : 0, 'dialog', /Withdrawal/);
    if (isResumed) await page.holds('Withdrawal Amount', '5,000');
  },
};
