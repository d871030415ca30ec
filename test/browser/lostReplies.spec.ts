import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { ADA, DRAFTED, MONEY_WRITES } from './support/moneyForms';
import { DESK, PHONE } from './support/person';

const NOT_SURE = 'We could not tell whether this was saved.';

for (const [noun, write] of Object.entries(MONEY_WRITES)) {
  test(`${noun}: the network is cut before, during and after, and each time there is one record`, async ({
    furnished,
  }) => {
    const person = await furnished(write.who, write.who === ADA ? PHONE : DESK);
    const { page } = person;
    const once = (handle) => page.route(`**/v1/${write.address}`, handle, { times: 1 });
    const send = (button = write.send) => page.getByRole('button', { name: button, exact: true }).last().click();
    const start = person.count(write.rows);
    const recorded = () => person.count(write.rows) - start;
    async function isDone(count) {
      const toast = page.getByLabel('Notifications').getByText(write.done).first();
      await expect.poll(recorded).toBe(count);
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await expect(toast).toBeVisible();
    }
    await person.goTo(write.page);

    await test.step('before', async () => {
      await write.fill(person, 1);
      await expect(person.button(write.send).last()).toBeEnabled();
      await page.context().setOffline(true);
      await send();
      await person.sees(
        write.file
          ? 'Image failed to upload. Please try again.'
          : 'You are offline, so nothing was sent. Try again once you are online.',
      );
      await page.context().setOffline(false);
      expect(recorded()).toBe(0);
      await send(write.again);
      await isDone(1);
    });

    await test.step('during', async () => {
      await write.fill(person, 2);
      await once((route) => route.abort());
      await send();
      await person.sees('The connection failed, and this was not saved. You can send it again.');
      expect(recorded()).toBe(1);
      await send(write.again);
      await isDone(2);
    });

    await test.step('after, and it stays cut for a while', async () => {
      await write.fill(person, 3);
      await once((route) => route.fetch().then(() => route.abort()));
      const question = new Promise((resolve) => void page.route('**/writes/outcome', resolve, { times: 1 }));
      await send();
      await person.sees(NOT_SURE);
      await (await question).continue();
      await isDone(3);
    });

    await test.step('after, and the tab is reloaded', async () => {
      await write.fill(person, 4);
      const saved = new Promise((resolve) => void once((route) => route.fetch().then(resolve)));
      await send();
      await saved;
      await page.reload();
      await person.sees(`Your ${noun} was saved.`);
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await page.reload();
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page.getByRole('dialog')).toHaveCount(0);
      expect(recorded()).toBe(4);
    });
  });
}

test('a request equal to a pending one asks first, and is recorded only if the member says so', async ({
  furnished,
}) => {
  const member = await furnished(ADA, PHONE);
  const form = DRAFTED['withdrawal request'];
  await member.goTo('Withdrawals');
  await form.fill(member, 1);
  await member.confirm(form.send, form.done);

  for (const [answer, count] of Object.entries({ Cancel: 5, 'Send Another': 6 })) {
    await form.fill(member, 1);
    await member.press(form.send);
    await expect(member.dialog).toContainText('WDR1-000005, also for ₦1,000.00, is still waiting for a decision.');
    await member.press(answer);
    await expect(member.page.getByRole('dialog')).toHaveCount(0);
    expect(member.count('withdrawals')).toBe(count);
  }
});
