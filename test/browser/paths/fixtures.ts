/* oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from its first parameter's pattern. */
import { test as base, type BrowserContext } from '@playwright/test';
import type { Facts } from '../../../tools/harness/model';
import type { Path } from '../../../tools/harness/paths';
import { drive, type Driver } from '../../drivers/drive';
import { bankMatching, desk, payoutLifecycle, statementUpload } from './scenes/bank';
import { bulkUpload } from './scenes/bulkUpload';
import { connection } from './scenes/connection';
import { contributionWizard } from './scenes/contributionWizard';
import { loanChange } from './scenes/loanChange';
import { lostWrite } from './scenes/lostWrite';
import { memberLifecycle } from './scenes/memberLifecycle';
import { navigation } from './scenes/navigation';
import { loanDecision, withdrawalDecision } from './scenes/office';
import { session } from './scenes/session';
import { signIn } from './scenes/signIn';
import { openServer, type Server } from './server';
import { stageOf } from './stage';

const SCENES = {
  session,
  signIn,
  connection,
  lostWrite,
  navigation,
  loanDecision,
  withdrawalDecision,
  loanChange,
  memberLifecycle,
  contributionWizard,
  bulkUpload,
  statementUpload,
  bankMatching,
  payoutLifecycle,
  desk,
};

type Walk = <F extends Facts>(driver: Driver<F>, path: Path<F>) => Promise<void>;

export const test = base.extend<{ walk: Walk }, { server: Server; window: BrowserContext }>({
  server: [
    async ({}, provide) => {
      const server = await openServer();
      await provide(server);
      await server.close();
    },
    { scope: 'worker' },
  ],

  /** Opening a window costs Chromium as much as a short path does, so each path gets a new tab in this one. */
  window: [
    async ({ browser }, provide) => {
      const window = await browser.newContext();
      // Chromium closes a window with its last tab.
      await window.newPage();
      await provide(window);
      await window.close();
    },
    { scope: 'worker' },
  ],

  page: async ({ window }, provide) => {
    const page = await window.newPage();
    await provide(page);
    await page.close();
  },

  /** A script error, or a fault of the server's, fails the step during which it comes. */
  walk: async ({ page, server }, provide) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('response', (reply) => reply.status() >= 500 && faults.push(`${reply.url()} got ${reply.status()}.`));
    await server.reset();
    await provide((driver, path) => {
      const watchful: typeof driver = {
        ...driver,
        async verify(stage, expected) {
          await driver.verify(stage, expected);
          if (faults.length > 0) throw new Error(faults.join('\n'));
        },
      };
      return drive(watchful, path, async () => SCENES[driver.model.machine.id](await stageOf(page, server), path));
    });
  },
});
