import type { Path } from '../../../../tools/harness/paths';
import type { Scene } from '../../../drivers/drive';
import { BARRED, type Facts } from '../../../model/models/navigation';
import { ok } from '../../../support/server/client';
import type { Setting } from '../stage';

export async function navigation(setting: Setting, { start, moves }: Path<Facts>): Promise<Scene<Facts>> {
  const { server, network, stage, open } = setting;
  const { ada, admin, secretary, withoutProfile } = server;
  // The first step says whose session the browser holds. A visitor's is one that is then refused.
  const others = {
    'an admin': admin,
    [BARRED]: admin,
    'a secretary': secretary,
    'a user with no profile': withoutProfile,
  };
  const { id } = others[moves[0]?.facts.who] ?? ada;
  if (moves[0]?.facts.who === BARRED) await server.reconfigure({ requireSecondFactor: true });

  network.hold('loadPage', 'users.get', 'auth.login', 'users.verifyEmail');
  const stored = { ...start.browser.stored, authToken: server.tokenOf(id), userId: String(id) };
  await open({ ...start.browser, stored });

  async function onceSuspended(take: () => Promise<unknown>): Promise<void> {
    await ok(admin.post(`/members/${ada.code}/suspend`));
    await take();
  }
  return {
    stage,
    around: {
      "The session turns out to be a suspended member's": onceSuspended,
      'The server says that the member is suspended': onceSuspended,
    },
  };
}
