import { LINES, model, type Facts } from '../model/models/bankMatching';
import { isUnsure, NOT_SURE } from '../model/steps/lostReply';
import { enables, has, pressing } from './common';
import type { Driver } from './drive';

export const bankMatchingDriver: Driver<Facts> = {
  model,
  begin: ({ page }) => page.press('Work Through the Rest (2)'),
  actions: {
    ...pressing(['Retry', 'Skip', 'Check Later']),
    Confirm: ({ page }) => page.press('Confirm'),
    'Close the dialog': ({ page }) => page.press('Close'),
    'Tick or untick the payment': ({ page }, { line }) => page.press(new RegExp(`^${LINES[line].payer}`), 'checkbox'),
    'Search for "zed "': ({ page }) => page.fill('Find a Payment', 'zed '),
    async 'Give it to a member'({ page }) {
      await page.press('Give to a Member', 'radio');
      await page.fill('Membership Code', ' COOP0001 ');
    },
    async 'Enter it as income'({ page }) {
      await page.press('Enter as Income', 'radio');
      await page.fill('Description', 'Interest ');
    },
  },
  async verify({ page }, { facts, tells }) {
    const { state, line, way, isTicked, problem } = facts;
    for (const { toast } of tells) if (toast) await page.shows(toast.message);
    await has(page, Number(state !== 'closed'), 'dialog', 'Match a Line');
    if (state === 'closed') return;
    await (line === 1 ? page.shows('1 more line after this') : page.lacks('more line'));
    await (isUnsure(facts) ? page.shows(NOT_SURE) : page.lacks(NOT_SURE));
    await has(page, Number(state === 'unavailable' || state === 'sending.slow'), 'button', 'Retry');
    await enables(page, state.startsWith('choosing'), 'Skip');
    await enables(page, !state.startsWith('sending') && !isUnsure(facts), 'Close');
    if (state === 'unavailable') await page.shows('Could not load this line.');
    if (state === 'loading' || state === 'unavailable') return page.lacks('What to Do');
    await page.shows(`Narration${LINES[line].narration}`, ...(problem ? [problem] : []));
    if (way === 'match') await page.shows(`${Number(isTicked)} ticked`);
  },
};
