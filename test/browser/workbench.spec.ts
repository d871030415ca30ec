/* oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from its first parameter's pattern. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test as base } from './support/fixtures';
import { personAt, proof } from './support/person';

const WIDE = { viewport: { width: 1600, height: 900 } };

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n');

/** What `npm run workbench` runs, with a temporary folder and a `DATA_DIR` that the test can look into. */
const test = base.extend({
  workbench: async ({}, provide, info) => {
    const [temporary, data] = [info.outputPath('temporary'), info.outputPath('data')];
    for (const folder of [temporary, data]) mkdirSync(folder);
    const env = { PORT: '0', TMPDIR: temporary, DATA_DIR: data, VITE_API_URL: 'http://127.0.0.1/not-the-demo' };
    const child = spawn(process.execPath, ['--import', 'tsx', 'tools/workbench/cli.ts'], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const ended = once(child, 'exit');
    let output = '';
    child.stdout.on('data', (text) => (output += text));
    try {
      await expect.poll(() => output, { timeout: 90_000, intervals: [100] }).toMatch(/ready at \S+\n/);
      const interrupt = () => (child.kill('SIGINT'), ended);
      await provide({ url: /ready at (\S+)/.exec(output)[1], temporary, data, interrupt });
    } finally {
      child.kill();
      await ended;
    }
  },
});

test('a tester explores with the workbench, breaks calls, and saves the steps', async ({ workbench, visit }) => {
  const tester = await visit(workbench.url, WIDE);
  const { page } = tester;
  const frame = page.frameLocator('iframe');
  const member = personAt(frame);
  const pane = (name) => page.getByRole('region', { name, exact: true });
  const [lit, status] = [pane('Chart').locator('.lit:not(.compound) + text'), pane('Network').getByRole('status')];
  const actor = (name) => pane('Actors').getByRole('button', { name: new RegExp(`^${name} `) });
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  const sentTo = (path) => requested.filter((url) => url.endsWith(path)).length;
  async function goTo(title) {
    await member.press('Open menu');
    await member.press(title, frame.getByRole('navigation', { name: 'Main' }));
  }

  await test.step('the tree, the lit state and the last transition', async () => {
    await member.signIn('member', 'demo-password');
    await goTo('Withdrawals');
    await member.press('Request Withdrawal');
    await member.fill({ 'Withdrawal Amount': '1234' });
    await expect(actor('withdrawalForm')).toHaveAttribute('aria-current', 'true');
    await expect(lit).toHaveText('▸ filling');
    await expect(pane('Chart').locator('text.last')).toHaveText('● change → filling');
    await actor('session').click();
    await expect(lit).toHaveText('▸ current');
    await actor('withdrawalForm').click();
  });

  await test.step('the way to a transition that is not yet taken', async () => {
    await expect(pane('Transitions')).toContainText(/3 of \d+ taken in form/);
    await tester.press('✗ submitting.sending: error: send [noReply]');
    await expect(pane('Chart').locator('text.chosen')).toBeInViewport();
    await expect(page.getByRole('group', { name: 'Route' }).getByRole('listitem')).toHaveText([
      /^Cause “submit”/,
      /^It goes on by itself/,
      /^Make “send” fail/,
    ]);
  });

  await test.step('a call that fails never reaches the server, and one whose reply is lost does', async () => {
    await tester.press('Fail');
    await member.press('Submit Request');
    await expect(status).toContainText('POST /v1/withdrawals/request: made to fail');
    await expect(tester.button('✓ submitting.sending: error: send [noReply]')).toBeVisible();
    await member.sees('The connection failed, and this was not saved. You can send it again.');
    await expect(pane('Transitions')).toContainText(/7 of \d+ taken in form/);
    expect(sentTo('/withdrawals/request')).toBe(0);

    await tester.press('Lose its reply');
    await member.press('Submit Request');
    await expect(status).toContainText('the server answered 201, and that reply was lost');
    await member.sees('Withdrawal request submitted successfully for review!');
    await member.sees('₦1,234.00');
    await expect(pane('Chart')).toContainText('withdrawalForm (form) has stopped in submitted');
  });

  await test.step('an upload hangs until it is let through', async () => {
    await tester.press('Follow the app');
    await goTo('Contributions');
    await member.press('Make Contribution');
    await frame
      .locator('input[type=file]')
      .first()
      .setInputFiles(await proof(tester, 'teller.png'));
    await member.press('Review');
    await tester.press('Hang');
    await member.press('Confirm & Send');
    await expect(status).toContainText('POST /v1/uploads/image is hanging');
    await expect(actor('app')).toContainText('waiting');
    await expect(lit).toBeInViewport();
    expect(sentTo('/uploads/image')).toBe(0);
    await tester.press('Let it through');
    await expect(actor('app')).toContainText('free');
    expect(sentTo('/uploads/image')).toBe(1);
  });

  const secrets = ['demo-password', 'my new password'];
  await test.step('a reload of the app, and a password link in the same tab', async () => {
    await tester.press('Reload');
    await expect(actor('memberContributions')).toContainText('browsing');
    secrets.push(await page.evaluate(() => localStorage.getItem('authToken')));
    await frame.getByRole('button', { name: 'User menu' }).click();
    await frame.getByRole('menuitem', { name: 'Logout' }).click();
    await member.press('Login');
    await member.press('Forgot password?');
    await member.fill({ 'Email Address': 'aisha.balogun@example.com' });
    await member.press('Send Reset Link');

    const mailed = () => /http\S+\/resetpassword\/([\w-]{32})/.exec(filesIn(workbench.temporary, /\/mail\/.*\.txt$/));
    await expect.poll(mailed).toBeTruthy();
    const [link, code] = mailed();
    secrets.push(code);
    await page.goto(link);
    await expect(member.field('Verification Code')).toHaveValue(code);
    await member.button('Show password').first().click();
    await member.fill({ 'Email or Username': 'my new password', 'Verification Code': code.slice(0, 12) });
    await member.fill({ 'New Password': 'my new password', 'Confirm Password': 'my new password' });
    secrets.push(code.slice(0, 12));
  });

  await test.step('the saved steps tell it all, without a secret', async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), tester.press('Save steps')]);
    const saved = readFileSync(await download.path(), 'utf8');
    for (const part of [
      '2. Press “Login”',
      '3. Type “member” into “Username”\n4. Type [hidden] into “Password”\n5. Press “Sign In”\n   → POST /v1/auth/login: 200',
      'Make the next write lose its reply',
      '→ withdrawalForm enters submitting.sending.waiting, then submitting.unsure.asking',
      'Attach “teller.png”',
      '→ POST /v1/uploads/image: made to hang, then 201',
      'Reload the app',
      'Open the app at /resetpassword/[hidden]',
      'Type [hidden] into “New Password”',
    ]) {
      expect(saved).toContain(part);
    }
    for (const secret of secrets) expect(saved).not.toContain(secret);
    expect(requested.filter((url) => !url.includes(new URL(workbench.url).origin))).toEqual([]);
  });

  await test.step("the product's build holds none of it", () => {
    const [own, product] = [filesIn(workbench.temporary, /\/site\/.*\.js$/), filesIn('dist', /\.(js|html|css)$/)];
    expect(product).toContain('Request Savings Withdrawal');
    for (const mark of ['amanaWorkbench', 'made to hang', 'transitions.taken', 'Save steps', 'elk.direction']) {
      expect([mark, own.includes(mark), product.includes(mark)]).toEqual([mark, true, false]);
    }
  });

  await test.step('Ctrl+C leaves nothing behind', async () => {
    const ownFolders = () => readdirSync(workbench.temporary).filter((name) => name.startsWith('amana'));
    expect(ownFolders()).toHaveLength(1);
    expect(await workbench.interrupt()).toEqual([0, null]);
    expect([...ownFolders(), ...readdirSync(workbench.data)]).toEqual([]);
  });
});
