// Unsaved work, against the browser's own Back, Escape and reload.
import { expect } from '@playwright/test';
import { test } from './support/fixtures';

test('what was typed outlives Escape, Back, the menu and a reload, until it is discarded', async ({ society }) => {
  const { saver } = await society(['Ada Okafor']);
  const ada = await saver('ada');
  const { page } = ada;
  const question = page.getByRole('dialog', { name: 'Discard your changes?' });

  await ada.goTo('Withdrawals');
  await ada.press('Request Withdrawal');
  await ada.fill({ 'Withdrawal Amount': '1500' });
  for (const leave of [() => page.keyboard.press('Escape'), () => page.goBack()]) {
    await leave();
    await expect(ada.button('Keep Editing', question)).toBeFocused();
    await ada.fitsTheScreen();
    await leave();
    await expect(question).toHaveCount(0);
    await expect(ada.field('Withdrawal Amount')).toHaveValue('1500');
  }
  await ada.press('Close dialog');
  await ada.press('Discard', question);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await ada.isOn('Withdrawals');

  await ada.goTo('Profile');
  await ada.press('Edit Profile');
  await ada.fill({ 'First Name': 'Adaeze' });
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  await ada.press('Open menu');
  await ada.press('Dashboard', page.getByRole('navigation', { name: 'Main' }));
  await expect(ada.field('First Name')).toHaveValue('Adaeze');
  await ada.press('Discard', question);
  await ada.isOn('Welcome, Ada');
});
