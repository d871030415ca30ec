import assert from 'node:assert/strict';
import { CODES, model, SPENT, type Facts } from '../model/models/signIn';
import { ada } from '../support/samples';
import { enables, has, PASSWORD, pressing } from './common';
import type { Driver } from './drive';

const LABELS = { appCode: 'Code', recoveryCode: 'Recovery Code' };

export const signInDriver: Driver<Facts> = {
  model,
  actions: {
    ...pressing(['Sign In', 'Verify', 'Retry', 'Use a Recovery Code', 'Use the App', 'Back to Login']),
    async 'Type the username and password'({ page }) {
      await page.fill('Username', ada.username);
      await page.fill('Password', PASSWORD);
    },
    'Type the code': ({ page }, { asked }) => page.fill(LABELS[asked], CODES[asked]),
  },
  async verify({ page, stored }, { facts }) {
    const { state, asked, values, problems } = facts;
    assert.equal(Boolean(await stored('authToken')), state === 'signedIn', 'Whether a token is stored');
    if (state === 'signedIn') return page.shows('Welcome, Ada', asked === 'recoveryCode' ? SPENT : '');

    await has(page, 1, 'heading', asked === 'password' ? 'Login' : 'Second Factor');
    if (asked === 'password') {
      await page.holds('Username', values.uniqueParameter);
      await page.holds('Password', values.password);
    } else {
      await page.holds(LABELS[asked], values.secondFactorCode);
    }
    await page.shows(...Object.values(problems));
    await has(page, Object.keys(problems).length, 'alert');
    await has(page, state.endsWith('slow') ? 1 : 0, 'button', 'Retry');
    for (const button of asked === 'password' ? ['Sign In'] : ['Verify', 'Back to Login']) {
      await enables(page, state.endsWith('editing'), button);
    }
  },
};
