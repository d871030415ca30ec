// With the service worker, which the other tests block.
import { cpSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { readKept } from './support/kept';
import { ADA, countIn, DRAFTED } from './support/moneyForms';
import { PHONE } from './support/person';
import { upgrade } from './support/upgrade';

const WITHDRAWAL = DRAFTED['withdrawal request'];

async function installedOn(server, visit) {
  const member = await visit(server.url, { ...PHONE, serviceWorkers: 'allow' });
  await member.signIn(...ADA);
  await member.sees('Recent Activity');
  await member.page.waitForFunction(() => navigator.serviceWorker.controller);
  return member;
}

const comeBackTo = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));

test('the portal opens with no server, keeps a draft waiting, and leaves nothing personal behind', async ({
  serve,
  visit,
  freshSociety,
}) => {
  const server = await serve('start', {}, freshSociety);
  const member = await installedOn(server, visit);
  const { page } = member;
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) expect((await page.request.get(server.url + src)).ok()).toBe(true);

  await devtools.send('Network.clearBrowserCache');
  await member.goTo('Wallets');
  await member.sees('Rainy day');
  await page.context().setOffline(true);
  await server.stop();
  await page.reload();
  await expect(page.getByText(/^As of \w{3} \d+, \d{4}, \d\d:\d\d [AP]M$/)).toBeVisible();
  await member.sees('₦100,000.00', page.getByRole('group', { name: 'Savings Balance' }));
  await expect(page.getByRole('list', { name: 'Latest records' })).toContainText('Withdrawal');

  const serverReturns = () => server.start(new URL(server.url).port).then(() => comeBackTo(page));
  await page.context().setOffline(false);
  await serverReturns();
  await expect(page.getByText(/^As of /)).toHaveCount(0);

  await member.goTo('Withdrawals');
  await WITHDRAWAL.fill(member, 1);
  await server.stop();
  await page.reload();
  await expect(member.dialog.getByRole('alert')).toContainText('The server could not be reached.');
  await serverReturns();
  await expect(member.field('Withdrawal Amount')).toHaveValue('1,000');
  expect(countIn(server, 'withdrawals')).toBe(4);

  const other = await page.context().newPage();
  await other.goto(server.url);
  await other.getByRole('button', { name: 'Cancel' }).waitFor();
  await other.evaluate(() => localStorage.setItem('authToken', 'ended'));
  await other.reload();
  await other.getByText('Member Login').waitFor();
  expect(await other.evaluate(readKept)).toEqual([]);
  const cached = await other.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.flat().map(({ url }) => new URL(url).pathname);
  });
  expect(cached.filter((path) => !path.startsWith('/assets/'))).toEqual(['/']);
});

test('an upgrade waits for the write and the open form, then reaches the tab; Logout clears the device', async ({
  serve,
  visit,
  freshSociety,
}, info) => {
  cpSync('dist', info.outputPath('dist'), { recursive: true });
  const server = await serve('start', {}, freshSociety, info.outputPath('dist/server/cli.js'));
  const member = await installedOn(server, visit);
  const { page } = member;
  const script = page.locator('script[type=module]');
  await member.goTo('Withdrawals');
  await WITHDRAWAL.fill(member, 1);

  upgrade(info.outputPath('dist/client'));
  await server.restart();
  const held = new Promise((resolve) => void page.route('**/withdrawals/request', resolve));
  await member.press(WITHDRAWAL.send);
  await Promise.all([page.waitForResponse(`${server.url}/`).then((reply) => reply.finished()), comeBackTo(page)]);
  await (await held).continue();
  await member.sees(WITHDRAWAL.done);
  await expect(script).not.toHaveAttribute('src', /\.next\.js$/);

  await member.goTo('Loans');
  await expect(script).toHaveAttribute('src', /\.next\.js$/);
  await member.sees('LN1-000001');
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/\.next\.js$/)]);

  expect(await page.evaluate(readKept)).not.toEqual([]);
  await page.getByRole('button', { name: 'User menu' }).click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await member.sees('Member Login');
  expect(await page.evaluate(readKept)).toEqual([]);
});
