import assert from 'node:assert/strict';
import type { Facts } from '../../tools/harness/model';
import { model } from '../model/models/memberLifecycle';
import type { Driver } from './drive';
import type { Stage } from './stage';

const OFFERED = {
  open: ['Suspend', 'Request Account Closure'],
  suspended: ['Unsuspend'],
  closureRequested: ['Confirm Closure', 'Decline Closure'],
  closed: ['Reopen'],
  reopeningRequested: ['Confirm Reopening', 'Decline Reopening'],
  deleted: [],
};

const CALLS = {
  Suspend: 'suspend',
  Unsuspend: 'unsuspend',
  'Request Account Closure': 'requestClosure',
  'Confirm Closure': 'decideClosure',
  'Decline Closure': 'decideClosure',
  Reopen: 'requestReopening',
  'Confirm Reopening': 'decideReopening',
  'Decline Reopening': 'decideReopening',
};

export const memberLifecycleDriver: Driver<Facts> = {
  model,
  async begin({ page }) {
    await page.press(/^View Details of (Ada Okafor|COOP0001)/);
    await page.press('Actions', 'tab');
  },
  actions: {
    ...Object.fromEntries(
      Object.entries(CALLS).map(([button, call]) => [
        button,
        async ({ page, answer }: Stage) => {
          await page.press(button);
          await page.press(button);
          await answer(`standing.${call}`);
        },
      ]),
    ),
    async 'Confirm Closure, and delete the account'({ page, answer, eventually, hasSent }) {
      await page.press('Confirm Closure');
      await eventually(() => page.shows('Payout₦95,500.15'));
      await page.press('Delete the account permanently', 'checkbox');
      await page.press('Close and Delete');
      const decision = {
        membershipCode: 'COOP0001',
        closureStatus: 'CLOSED',
        deleteAccount: true,
        expectedPayout: 95_500.15,
      };
      await eventually(() => hasSent([['standing.decideClosure', decision]]));
      await answer('standing.decideClosure');
    },
  },
  verify: async ({ page }, { facts }) => assert.deepEqual(await page.buttonsIn('tabpanel'), OFFERED[facts.state]),
};
