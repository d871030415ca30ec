// No old browser is at hand, so today's Chromium is made to lack what they lack.
import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { PHONE } from './support/person';

const TOO_OLD = /^This browser is too old for Amana\./;

/** A browser drops CSS that it does not know, as this one does with these misspellings. */
const withoutNewCss = (text) =>
  text
    .replaceAll('@layer', '@unknown')
    .replaceAll('color-mix(', 'unknown(')
    .replaceAll(':has(', ':unknown(')
    .replaceAll(/(\d)dv[hw]\b/g, '$1unknown');

function withoutNewMethods() {
  for (const name of ['findLast', 'toSorted', 'toReversed', 'with']) Reflect.deleteProperty(Array.prototype, name);
  for (const name of ['structuredClone', 'CSSLayerBlockRule', 'OffscreenCanvas']) delete window[name];
  for (const name of ['any', 'timeout']) delete AbortSignal[name];
  delete AbortSignal.prototype.throwIfAborted;
}

test('a browser below the floor gets a plain message, and nothing else', async ({ readOnlyDemo }) => {
  const { page } = await readOnlyDemo(undefined, PHONE);
  await expect(page.getByRole('button', { name: 'Login', exact: true })).toBeVisible();
  await expect(page.getByText(TOO_OLD)).toHaveCount(0);

  await page.addInitScript(() => delete window.reportError);
  await page.reload();
  await expect(page.getByText(TOO_OLD)).toBeVisible();
  await expect(page.locator('#root')).toBeEmpty();

  // One that is older still cannot run the application's script at all.
  await page.route('**/assets/index-*.js', (route) => route.abort());
  await page.reload();
  await expect(page.getByText(TOO_OLD)).toBeVisible();
});

test('without what came after Chrome 95, the portal keeps its colours and a dialog its place', async ({
  readOnlyDemo,
}) => {
  const member = await readOnlyDemo('member', { viewport: PHONE.viewport });
  const { page } = member;
  async function looks() {
    await member.goTo('Withdrawals');
    await member.press('Request Withdrawal');
    const button = member.button('Submit Request');
    await button.hover();
    await expect(button).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
    const boxes = [await member.dialog.boundingBox(), await button.boundingBox()];
    await member.press('Cancel');
    return boxes;
  }
  const today = await looks();

  await page.addInitScript(withoutNewMethods);
  await page.route(/\/assets\/.*\.(js|css)$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      contentType: response.headers()['content-type'],
      body: withoutNewCss(await response.text()),
    });
  });
  await page.reload();
  expect(await looks()).toEqual(today);
});
