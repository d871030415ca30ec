// What more than one workflow asks of a user.
import type { User } from '../../../src/contract/users';
import { TOKEN } from '../../support/samples';
import type { Shown } from '../harness/showApp';

export async function fromUserMenu({ page }: Shown, item: string): Promise<void> {
  await page.press(/^User menu/);
  await page.press(item, 'menuitem');
}

export async function signIn({ page, answer }: Shown, user: User): Promise<void> {
  await page.fill('Username', user.username);
  await page.fill('Password', 'demo-password');
  await page.press('Sign In');
  await answer('auth.login', { token: TOKEN, user });
}
