import assert from 'node:assert/strict';
import { model, type Facts } from '../model/models/memberLifecycle';
import { PNG } from '../support/server/files';
import { has } from './common';
import type { Driver } from './drive';
import type { Stage } from './stage';

const SETTLE = 'Settle and Pay Nominees';

const OFFERED = {
  open: ['Suspend', 'Request Account Closure'],
  suspended: ['Unsuspend'],
  closureRequested: ['Confirm Closure', 'Decline Closure'],
  closed: ['Reopen'],
  debtor: [],
  reopeningRequested: ['Confirm Reopening', 'Decline Reopening'],
  deathRecorded: ['Confirm Death', 'Undo Death'],
  deceased: [SETTLE, 'Undo Death'],
  debtorDeathRecorded: ['Confirm Death', 'Undo Death'],
  debtorDeceased: ['Undo Death'],
  estateSettled: [],
  deleted: [],
};

const BADGES = {
  debtor: 'Debtor',
  debtorDeathRecorded: 'Death Recorded',
  debtorDeceased: 'Deceased',
  deathRecorded: 'Death Recorded',
  deceased: 'Deceased',
  estateSettled: 'Deceased',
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
  'Confirm Death': 'confirmDeath',
  'Undo Death': 'undoDeath',
};

/** ₦95,500.15, shared 60 to 40. */
const ESTATE = ['Payout₦95,500.15', 'Emeka Okafor', '₦57,300.09', 'Ngozi Okafor', '₦38,200.06'];
const DELETE = ['Delete the account permanently', 'Close and Delete'];

async function openActions({ page }: Stage): Promise<void> {
  await page.press(/^View Details of (Ada Okafor|COOP0001)/);
  await page.press('Actions', 'tab');
}

/** A scene takes the step behind the screen, and the officer looks at the member anew. */
async function lookAgain(stage: Stage): Promise<void> {
  await stage.page.press('Close dialog');
  await openActions(stage);
}

const closing =
  (button: string, shown: string[], terms: object, [tick, submit = button]: string[] = []) =>
  async ({ page, answer, eventually, hasSent }: Stage): Promise<void> => {
    await page.press(button);
    await eventually(() => page.shows(...shown));
    if (tick) await page.press(tick, 'checkbox');
    await page.press(submit);
    const decision = {
      membershipCode: 'COOP0001',
      closureStatus: 'CLOSED',
      deleteAccount: false,
      fingerprint: 'f1',
      ...terms,
    };
    await eventually(() => hasSent([['standing.decideClosure', decision]]));
    await answer('standing.decideClosure');
  };

export const memberLifecycleDriver: Driver<Facts> = {
  model,
  begin: openActions,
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
    'Confirm Closure, and delete the account': closing(
      'Confirm Closure',
      ['Payout₦95,500.15'],
      { deleteAccount: true, expectedPayout: 95_500.15 },
      DELETE,
    ),
    'Confirm Closure, and keep them as a debtor': closing(
      'Confirm Closure',
      ['Payout₦0.00', 'Still Owed₦54,499.85'],
      { expectedPayout: 0, asDebtor: true },
      ['Set off the balances, and keep them as a debtor'],
    ),
    [SETTLE]: closing(SETTLE, ESTATE, { expectedPayout: 95_500.15 }),
    [`${SETTLE}, and delete the account`]: closing(
      SETTLE,
      ESTATE,
      { deleteAccount: true, expectedPayout: 95_500.15 },
      DELETE,
    ),
    async 'Record a Death'({ page, answer, eventually, hasSent }) {
      await page.press('Record a Death');
      await page.fill('Day of Death', '2026-03-10');
      await page.attach('Document', new File([PNG], 'certificate.png', { type: 'image/png' }));
      await page.press('Record Death');
      await answer('uploads.image', '/v1/files/certificate');
      const record = { membershipCode: 'COOP0001', date: '10-03-2026', documentUrl: '/v1/files/certificate' };
      await eventually(() => hasSent([['standing.recordDeath', record]]));
      await answer('standing.recordDeath');
    },
    'Another officer records the death': lookAgain,
    'Another officer confirms the death': lookAgain,
    "The debtor's last repayment is approved": lookAgain,
    'That repayment is reversed': lookAgain,
  },
  async verify({ page }, { facts: { state, isOwnRecord } }) {
    assert.deepEqual(await page.buttonsIn('tabpanel'), isOwnRecord ? ['Undo Death'] : OFFERED[state]);
    await has(
      page,
      Number(['open', 'suspended', 'closureRequested', 'debtor'].includes(state)),
      'button',
      'Record a Death',
    );
    await page[isOwnRecord ? 'shows' : 'lacks']('You recorded this death, so another officer must confirm it.');
    if (state in BADGES) await page.shows(BADGES[state]);
    if (OFFERED[state].includes('Undo Death')) await page.shows('Day of DeathMar 10, 2026');
  },
};
