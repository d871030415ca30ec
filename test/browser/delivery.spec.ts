import { cpSync } from 'node:fs';
import { expect } from '@playwright/test';
import { PAGES } from '../../src/domain/pages';
import { test } from './support/fixtures';
import { ADMIN_PASSWORD } from './support/savers';
import { upgrade } from './support/upgrade';

test('after an upgrade, a tab left open reloads itself, and opens the page that was asked for', async ({
  serve,
  visit,
}, info) => {
  cpSync('dist', info.outputPath('dist'), { recursive: true });
  const server = await serve('start', undefined, undefined, info.outputPath('dist/server/cli.js'));
  const officer = await visit(server.url);
  await officer.signIn('superadmin', ADMIN_PASSWORD);
  await officer.isOn('Dashboard Overview');

  upgrade(info.outputPath('dist/client'));
  await server.restart();
  await officer.goTo('Loans');
  await officer.sees('No loans found.');
  await expect(officer.page.locator('script[type=module]')).toHaveAttribute('src', /\.next\.js$/);
});

// Only the demo's second cooperative has dual control on.
for (const [kind, area, username, needed] of [
  ['staff', 'staff', 'admin'],
  ['dual control', 'staff', 'unity', 'dualControl'],
  ['member', 'member', 'member'],
]) {
  test(`no request of a ${kind} page waits for another`, async ({ readOnlyDemo }) => {
    const person = await readOnlyDemo(username);
    const { page } = person;
    let held;
    const asked = [];
    await page.route('**/v1/**', async (route) => {
      asked.push(route.request().url());
      await held?.promise;
      await route.continue();
    });
    const quiet = () =>
      page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100))));

    for (const { title } of Object.values(PAGES[area])
      .filter(({ unlisted, setting }) => !unlisted && setting === needed)
      .reverse()) {
      let release;
      held = { promise: new Promise((resolve) => (release = resolve)) };
      const before = await page.locator('main h1').allTextContents();
      await person.goTo(title);
      await expect(page.locator('main h1').filter({ hasNotText: new RegExp(`^${before[0]}$`) })).toBeAttached();
      await quiet();
      asked.length = 0;
      release();
      await expect(page.locator('[role=status][aria-label=Loading]')).toHaveCount(0);
      await quiet();
      expect(
        asked.filter((url) => !url.includes('/v1/files/')),
        title,
      ).toEqual([]);
    }
  });
}

test("a signed-in member's scripts wait neither for the first script nor for the server", async ({ readOnlyDemo }) => {
  const { page } = await readOnlyDemo('member');
  await expect(page.getByRole('group', { name: 'Savings Balance' })).toBeVisible();
  const held = (address) => new Promise((resolve) => void page.route(address, resolve, { times: 1 }));
  const [entry, user] = [held('**/assets/index-*.js'), held(/\/v1\/users\/\d+$/)];

  await Promise.all([page.waitForRequest('**/assets/signedIn-*.js'), page.reload({ waitUntil: 'commit' })]);
  await Promise.all([page.waitForRequest('**/assets/Dashboard-*.js'), entry.then((route) => route.continue())]);
  await (await user).continue();
  await expect(page.getByRole('group', { name: 'Savings Balance' })).toBeVisible();
});

test('a visitor fetches no signed-in script', async ({ readOnlyDemo }) => {
  const { page } = await readOnlyDemo();
  await page.getByRole('button', { name: 'Login', exact: true }).waitFor();
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((url) => /\/(Landing|signedIn)-/.test(url))).toEqual([expect.stringContaining('/Landing-')]);
});

test('static files come compressed, and are cached for good', async ({ readOnlyDemo }) => {
  const { page } = await readOnlyDemo();
  const replies = [];
  page.on('response', (response) => response.url().endsWith('.js') && replies.push(response));
  await page.getByRole('button', { name: 'Login', exact: true }).click();
  await page.getByLabel('Username').waitFor();
  expect(replies).not.toEqual([]);
  for (const reply of replies) {
    expect(reply.headers()).toMatchObject({
      'content-encoding': 'br',
      'cache-control': 'public, max-age=31536000, immutable',
    });
  }
});
