// What more than one workflow asks of a user, or of the screen.
import assert from 'node:assert/strict';
import type { User } from '../../src/contract/users';
import { TOKEN } from '../support/samples';
import type { Page, Stage } from './stage';

export const PASSWORD = 'demo-password';

export const pressing = (buttons: string[]) =>
  Object.fromEntries(buttons.map((name) => [`Press ${name}`, ({ page }: Stage) => page.press(name)]));

/** Presses a button that would lose unsaved work, and answers the question. */
export const asked =
  (button: string, question: string, answer: string) =>
  async ({ page, eventually }: Stage): Promise<void> => {
    await page.press(button);
    await eventually(() => page.shows(question));
    await page.press(answer);
    await eventually(() => page.lacks(question));
  };

export async function fromUserMenu({ page }: Stage, item: string): Promise<void> {
  await page.press(/^User menu/);
  await page.press(item, 'menuitem');
}

export async function signIn({ page, answer }: Stage, user: User): Promise<void> {
  await page.fill('Username', user.username);
  await page.fill('Password', PASSWORD);
  await page.press('Sign In');
  await answer('auth.login', { token: TOKEN, user });
}

export async function has(page: Page, expected: number, role: string, name?: string | RegExp): Promise<void> {
  const found = await page.count(role, name);
  assert(found === expected, `Expected ${expected} of ${role}${name ? ` "${name}"` : ''}, and found ${found}.`);
}

export async function enables(page: Page, expected: boolean, name: string, role?: string): Promise<void> {
  assert((await page.isEnabled(name, role)) === expected, `"${name}" should be ${expected ? 'enabled' : 'disabled'}.`);
}
