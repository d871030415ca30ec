import { model, PAYERS, type Facts } from '../model/models/desk';
import { has, pressing } from './common';
import type { Driver } from './drive';
import type { Stage } from './stage';

const OVERTAKEN = 'Another officer has decided this meanwhile.';
const keys = ['A', 'D', 'S', 'O', 'L'].map((key) => [`Press ${key}`, ({ page }: Stage) => page.key(key.toLowerCase())]);

export const deskDriver: Driver<Facts> = {
  model,
  actions: {
    ...pressing(['Retry', 'Refresh']),
    ...Object.fromEntries(keys),
    'Start from the top': ({ page }) => page.press('Go Through All'),
    'Go back from the confirmation': ({ back }) => back(),
    async 'Confirm, and the server records it'({ page, answer }, { verdict }) {
      await page.press(verdict === 'APPROVED' ? 'Approve' : 'Decline');
      await answer('desk.decidePayment');
    },
  },
  async verify({ page }, { facts: { state, listed, current, isSent }, tells }) {
    if (tells.some(({ type }) => type === 'navigate')) return has(page, 1, 'heading', /^Contributions/);
    for (const { toast } of tells) if (toast) await page.shows(toast.message);
    await has(page, Number(state.list === 'failed'), 'button', 'Retry');
    await has(page, Number(state.walk === 'deciding' && !isSent), 'dialog', /Payment$/);
    if (state.walk === 'listing') {
      await has(page, 0, 'article');
      await has(page, listed.length, 'button', /^Start with/);
      if (state.list === 'ready' && listed.length === 0) await page.shows('Nothing awaits you.');
      return;
    }
    await page.shows(PAYERS[current].title);
    await (state.walk === 'overtaken' ? page.shows(OVERTAKEN) : page.lacks(OVERTAKEN));
    if (isSent) await page.shows('Approving…');
    if (state.walk !== 'deciding') await has(page, Number(state.walk === 'showing'), 'button', /^Approve/);
  },
};
