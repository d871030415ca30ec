import type { Path } from '../../../../tools/harness/paths';
import { fromUserMenu } from '../../../drivers/common';
import type { Scene } from '../../../drivers/drive';
import { changePassword } from '../../../drivers/session';
import type { Stage } from '../../../drivers/stage';
import type { Facts } from '../../../model/models/session';
import { TOKEN, TOKEN_LIFE } from '../../../support/samples';
import { ok } from '../../../support/server/client';
import { addControls } from '../inPage';
import { pageOf } from '../page';
import type { Setting } from '../stage';

export async function session(
  { tab, server, network, stage, open }: Setting,
  { start }: Path<Facts>,
): Promise<Scene<Facts>> {
  const stored = { ...start.browser.stored };
  if (stored.authToken === TOKEN) stored.authToken = server.tokenOf(Number(stored.userId ?? server.ada.id));
  network.hold('users.get', 'auth.login', 'auth.logout', 'access.changePassword');
  await open({ ...start.browser, stored });
  if (start.browser.kept) {
    await stage.answer('users.get');
    await tab.getByRole('heading', { level: 1 }).waitFor();
    await stage.reload();
  }

  const endEverySession = () => server.db.updateTable('users').set({ tokenVersion: 1 }).execute();
  /** Opening a page would fetch the user, which is a step of its own. */
  const makeACall = () => stage.page.press(/^Show notifications/);
  // Injected: this server answers for a missing user with 401, never with an empty success.
  const sendNoUser = () => network.inject('users.get', 200, { data: null });

  /** None of its calls is held. It stays open until the screen shows `done`. */
  const inAnotherTab = (act: (other: Stage) => Promise<void>, done: string) => async () => {
    const other = await tab.context().newPage();
    await other.addInitScript(addControls, server.clock.now().getTime());
    await other.goto(server.url);
    await act({ ...stage, page: pageOf(other) });
    await other.getByText(done).waitFor();
    await other.close();
  };

  return {
    stage,
    around: {
      'Press Logout in another tab': inAnotherTab((other) => fromUserMenu(other, 'Logout'), 'Member Login'),
      'Change the password in another tab': inAnotherTab(changePassword, 'Password changed.'),
      'The server sends no user': sendNoUser,
      'The server no longer has the user': sendNoUser,
      async 'The server refuses the stored token'() {
        await endEverySession();
        await network.pass('users.get', 401);
      },
      async 'The server says that the second profile is gone'(take) {
        const closes = (step: string, body: object) =>
          ok(server.farmsOfficer.post(`/members/closure/${step}`, { membershipCode: 'FARM0009', ...body }));
        await closes('request', { closureStatus: 'REQUEST_ACCOUNT_CLOSE' });
        await closes('confirm', { closureStatus: 'CLOSED', deleteAccount: true });
        await take();
      },
      async 'A call comes back 401'() {
        await network.quiet();
        await endEverySession();
        await makeACall();
      },
      async 'Twelve hours later, a call comes back 401'() {
        await network.quiet();
        await stage.sleep(TOKEN_LIFE);
        await makeACall();
      },
      async 'Twelve hours later, open a page'(take) {
        await network.quiet();
        await take();
      },
    },
  };
}
