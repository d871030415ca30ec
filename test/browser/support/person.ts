import { expect } from '@playwright/test';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const DESK = { viewport: { width: 1280, height: 800 } };

const exactly = (name) => ({ name, exact: true });

/** Someone at a browser, who finds things by what they read. */
export function personAt(page) {
  const person = {
    page,
    dialog: page.getByRole('dialog').last(),
    button: (name, within = page) => within.getByRole('button', exactly(name)),
    press: (name, within = page) => person.button(name, within).click(),
    field: (label) => page.getByLabel(label, { exact: true }),
    row: (text) => page.getByRole('row').filter({ hasText: text }),
    sees: (text, within = page) => expect(within.getByText(text, { exact: true }).first()).toBeVisible(),
    isOn: (title) => expect(page.getByRole('heading', { level: 1 })).toHaveText(title),

    async fill(values) {
      for (const [label, value] of Object.entries(values)) await person.field(label).fill(value);
    },
    /** Presses the open dialog's button, and waits for the toast that says it worked. */
    async confirm(name, toast) {
      await person.press(name, person.dialog);
      await person.sees(toast, page.getByLabel('Notifications'));
    },
    tab: (name) => page.getByRole('tab', exactly(name)).click(),
    card: (title) => page.getByRole('article', exactly(title)),
    /** Labelled values, as a card or a dialog lists them. */
    async reads(facts, within = page) {
      for (const [label, value] of Object.entries(facts)) {
        await expect(within.locator(`dt:text-is("${label}") + dd`)).toHaveText(value);
      }
    },
    async signIn(username, password) {
      await person.press('Login');
      await person.fill({ Username: username, Password: password });
      await person.press('Sign In');
      await expect(page.getByRole('button', { name: 'User menu' })).toBeVisible();
    },
    async goTo(title) {
      if (page.viewportSize().width < 768) await person.press('Open menu');
      await person.press(title, page.getByRole('navigation', { name: 'Main' }));
      await expect(page.getByRole('dialog')).toHaveCount(0);
      // The sidebar covers part of the page for as long as the pointer is on it.
      await page.mouse.move(page.viewportSize().width - 1, 1);
    },
    async hasBalances(balances) {
      await person.goTo('Dashboard');
      for (const [name, amount] of Object.entries(balances)) {
        await person.sees(amount, page.getByRole('group', exactly(`${name} Balance`)));
      }
    },
    async fitsTheScreen() {
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
      expect(overflow).toBeLessThanOrEqual(0);
    },
  };
  return person;
}

/** A picture that a browser can draw. Its name keeps it apart from the next one. */
export const proof = async ({ page }, name) => ({
  name,
  mimeType: 'image/png',
  buffer: await page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 200 } }),
});
