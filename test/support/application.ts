import type { User } from '../../src/contract/users';
import { app } from '../../src/machines/app';
import { SUMMARIES } from './office';
import { anOverview } from './requests';
import { pageOf, storedFor } from './samples';
import { createWorld, type Browser, type World } from '../../tools/harness/world';

/** Replies to give at once, by the call's name. `null` leaves a call for the test to answer. */
export type Replies = Record<string, ((...args: never[]) => unknown) | null>;

/** A cooperative with no records and nothing waiting, in which `user` is signed in. */
const quietServer = (user: User | null): Replies => ({
  'batches.page': () => pageOf([]),
  'batches.countPending': () => 0,
  'arrears.installmentsOf': () => [],
  'corrections.countPending': () => 0,
  'desk.summary': () => null,
  'users.get': () => user,
  'users.page': () => pageOf([]),
  'users.unverified': () => [],
  'members.get': (code: string) => user?.members.find(({ membershipCode }) => membershipCode === code),
  'members.overview': (code: string) =>
    anOverview({ member: user?.members.find(({ membershipCode }) => membershipCode === code) }),
  'members.page': () => pageOf([]),
  'members.countWaiting': () => 0,
  'notifications.countUnread': () => 0,
  'office.summary': (name: keyof typeof SUMMARIES) => SUMMARIES[name],
  'office.activities': () => pageOf([]),
  'mandates.page': () => pageOf([]),
  'contributions.page': () => pageOf([]),
  'contributions.pageOf': () => pageOf([]),
  'contributions.paidMonthsOf': () => [],
  'contributions.countPending': () => 0,
  'contributions.countPendingOf': () => 0,
  'contributions.countOutstandingOf': () => 0,
  'contributions.outstandingOf': () => pageOf([]),
  'loans.page': () => pageOf([]),
  'loans.pageOf': () => pageOf([]),
  'loans.outstandingOf': () => [],
  'loans.guaranteesOf': () => [],
  'loans.countPending': () => 0,
  'repayments.ofLoan': () => [],
  'repayments.countPending': () => 0,
  'requests.sentWith': () => [],
  'withdrawals.pageOf': () => pageOf([]),
  'withdrawals.countPending': () => 0,
  'wallets.of': () => [],
  'wallets.countPending': () => 0,
  'schedules.of': () => [],
  'cooperatives.profile': () => null,
});

/** The browser of someone who was last on `page`, and is still signed in unless a visitor. */
export const lastOn = (user: User | null, page: string): Browser => ({
  stored: { ...(user && storedFor(user)), lastVisitedPage: page },
});

/** Starts the root actor, as `main.tsx` does, on fake ports. */
export function startApp(user: User | null, browser: Browser, replies: Replies) {
  const world: World = createWorld(browser);
  for (const [name, reply] of Object.entries({ ...quietServer(user), ...replies })) {
    if (reply) world.network.always(name, reply);
  }
  return { world, actor: world.start(app, world.ports) };
}
