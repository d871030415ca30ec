import { screen, within } from '@testing-library/react';
import { expect } from 'vitest';
import type { Facts } from '../../../tools/harness/model';
import { model } from '../../model/models/memberLifecycle';
import { aPreview, STANDINGS } from '../../support/office';
import { admin, aMember, pageOf } from '../../support/samples';
import { showPage, type Shown } from '../harness/showApp';

const OFFERED = {
  open: ['Suspend', 'Request Account Closure'],
  suspended: ['Unsuspend'],
  closureRequested: ['Confirm Closure', 'Decline Closure'],
  closed: ['Reopen'],
  reopeningRequested: ['Confirm Reopening', 'Decline Reopening'],
  deleted: [],
};

/** Each step's call, and the member as the server then sends it. A declined request leaves CANCELLED. */
const SERVER = {
  Suspend: ['suspend', STANDINGS.suspended],
  Unsuspend: ['unsuspend', STANDINGS.open],
  'Request Account Closure': ['requestClosure', STANDINGS.closureRequested],
  'Confirm Closure': ['decideClosure', STANDINGS.closed],
  'Decline Closure': ['decideClosure', { closureStatus: 'CANCELLED' }],
  Reopen: ['requestReopening', STANDINGS.reopeningRequested],
  'Confirm Reopening': ['decideReopening', { closureStatus: 'OPENED' }],
  'Decline Reopening': ['decideReopening', { closureStatus: 'CANCELLED', closed: true }],
} as const;

async function serverAgrees(app: Shown, call: string, standing: object): Promise<void> {
  app.world.network.always('members.get', () => aMember(standing));
  await app.answer(`standing.${call}`);
}

export const memberLifecycleDriver = {
  model,
  async begin() {
    const app = await showPage(admin, 'members', {
      'members.page': () => pageOf([aMember()]),
      'members.get': () => aMember(),
      'standing.previewClosure': () => aPreview(),
    });
    await app.page.press(/^View Details/);
    await app.page.press('Actions', 'tab');
    return app;
  },
  actions: {
    ...Object.fromEntries(
      Object.entries(SERVER).map(([button, [call, standing]]) => [
        button,
        async (app: Shown) => {
          await app.page.press(button);
          await app.page.press(button);
          await serverAgrees(app, call, standing);
        },
      ]),
    ),
    async 'Confirm Closure, and delete the account'(app: Shown) {
      await app.page.press('Confirm Closure');
      await app.page.shows('Payout₦95,500.15');
      await app.page.press('Delete the account permanently', 'checkbox');
      await app.page.press('Close and Delete');
      expect(app.sent('standing.decideClosure').at(-1)?.[0]).toMatchObject({ deleteAccount: true });
      await serverAgrees(app, 'decideClosure', STANDINGS.deleted);
    },
  },
  async verify(_, { facts }: { facts: Facts }) {
    const buttons = within(screen.getByRole('tabpanel')).queryAllByRole('button');
    expect(buttons.map(({ textContent }) => textContent)).toEqual(OFFERED[facts.state as keyof typeof OFFERED]);
  },
};
