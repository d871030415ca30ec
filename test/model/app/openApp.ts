import type { User } from '../../../src/contract/users';
import { memberContributions } from '../../../src/machines/member/contributions';
import { memberDashboard } from '../../../src/machines/member/dashboard';
import { memberMandates } from '../../../src/machines/member/mandates';
import { landing } from '../../../src/machines/public/landing';
import { shell } from '../../../src/machines/shell';
import { staffContributions } from '../../../src/machines/staff/contributions';
import { staffDashboard } from '../../../src/machines/staff/dashboard';
import { lastOn, startApp, type Replies } from '../../support/application';
import { failOnWarnings } from '../../support/warnings';
import { settle } from '../../../tools/harness/world';

// Not `src/pages.ts`, which would load every view.
const PAGES = {
  public: { landing },
  member: { dashboard: memberDashboard, contributions: memberContributions, mandates: memberMandates },
  staff: { dashboard: staffDashboard, contributions: staffContributions },
};

/** The root actor with its real children, and no views. */
export async function openApp(user: User, first: string, replies: Replies = {}) {
  failOnWarnings();
  const loadPage = (area, page) => ({ machine: PAGES[area][page], view: null });
  const loadShell = () => ({ machine: shell, view: null });
  const { world, actor } = startApp(user, lastOn(user, first), { loadPage, loadShell, ...replies });
  await settle();

  const contextOf = (child) => actor.getSnapshot().children[child].getSnapshot().context;
  const page = () => contextOf('navigation').page.actor;
  /** Does something, and waits for all that follows from it. */
  const settled =
    (action) =>
    async (...args) => {
      action(...args);
      await settle();
    };

  return {
    world,
    actor,
    sent: world.network.sent,
    page,
    pageName: () => contextOf('navigation').route.page,
    profile: () => contextOf('session').viewer?.member?.membershipCode,
    toasts: () => contextOf('toasts').shown.map(({ message }) => message),
    part: (name) => page().getSnapshot().children[name],
    async openDialog(dialog, subject) {
      page().send({ type: 'open', dialog, subject });
      await settle();
      return page().getSnapshot().context.dialogs[dialog];
    },
    send: settled((event) => actor.send(event)),
    answer: settled(world.network.answer),
    fail: settled(world.network.fail),
    back: settled(() => world.ports.history.back()),
    wait: settled((ms) => world.timers.increment(ms)),
  };
}
