import { enqueueActions, sendTo, setup, type ActorRefFrom } from 'xstate';
import { keep, recall } from '../domain/kept';
import { activeMember, tellApp, type Env } from './env';
import { inbox } from './inbox';
import { banner, type Banner } from './kit/banner';
import { lostWrite } from './lostWrite';
import { search } from './staff/search';
import { portalCanAct } from './viewer';

/** The banners' counts are fetched only in the member portal, for an active or unapproved profile. */
const isCounted = ({ viewer }: Env): boolean => portalCanAct(viewer, ['unapproved']);

export const outstandingBanner = banner({
  wanted: isCounted,
  count: (env, signal) => env.api.contributions.countOutstandingOf(activeMember(env).membershipCode, signal),
  message: (count) => `You have ${count} outstanding contribution(s) that require your attention.`,
  view: {
    type: 'toast.show',
    toast: { kind: 'blank', message: 'Please go to Contributions to pay your outstanding months.' },
  },
});

export const underReviewBanner = banner({
  wanted: isCounted,
  count: (env, signal) => env.api.contributions.countPendingOf(activeMember(env).membershipCode, signal),
  message: (count) =>
    `You have ${count} contribution(s) that are still under review. Reach out to support if you have any questions.`,
  view: { type: 'navigate', route: { page: 'contributions' } },
});

export const guaranteeBanner = banner({
  wanted: isCounted,
  count: async (env, signal) =>
    (await env.api.loans.guaranteesOf(activeMember(env).membershipCode, signal)).filter(
      ({ status, requestStatus, change }) =>
        change?.status === 'PENDING' || (status === 'PENDING' && requestStatus === 'PENDING'),
    ).length,
  message: (count) => `You have been asked to guarantee ${count} loan(s).`,
  view: { type: 'navigate', route: { page: 'loans', params: { tab: 'Guarantees' } } },
});

export type PortalBanners = Record<'outstanding' | 'underReview' | 'guarantee', ActorRefFrom<Banner>>;

interface Context {
  env: Env;
  banners: PortalBanners;
  inbox: ActorRefFrom<typeof inbox>;
  search: ActorRefFrom<typeof search>;
  lostWrite: ActorRefFrom<typeof lostWrite>;
}

type Event =
  | {
      type:
        'sidebar.enter' | 'sidebar.leave' | 'sidebar.pin' | 'drawer.open' | 'drawer.close' | 'menu.open' | 'menu.close';
    }
  | { type: 'page.choose'; page: string }
  | { type: 'dismiss' | 'reload' | 'write.ended' };

const PINNED = 'sidebar';

/** The frame around every signed-in page. */
export const shell = setup({
  types: { input: {} as Env, context: {} as Context, events: {} as Event },
  guards: { wasPinned: ({ context }) => recall(context.env.kept, PINNED) !== undefined },
  actions: {
    rememberPin: ({ context }) => void keep(context.env.kept, PINNED, {}),
    forgetPin: ({ context }) => context.env.kept.remove(PINNED),
    openPage: tellApp((_, page: string) => ({ type: 'navigate', route: { page } })),
    reportOpened: tellApp({ type: 'overlay.opened' }),
    reportClosed: tellApp({ type: 'overlay.closed' }),
    closeInbox: sendTo(({ context }) => context.inbox, { type: 'dismiss' }),
    lookForLostWrite: sendTo(({ context }) => context.lostWrite, { type: 'write.ended' }),
    recount: enqueueActions(({ context, enqueue }) => {
      for (const each of Object.values(context.banners)) enqueue.sendTo(each, { type: 'reload' });
      enqueue.sendTo(context.inbox, { type: 'reload' });
    }),
  },
}).createMachine({
  id: 'shell',
  context: ({ input: env, spawn }) => ({
    env,
    banners: {
      outstanding: spawn(outstandingBanner, { input: { env, subject: undefined } }),
      underReview: spawn(underReviewBanner, { input: { env, subject: undefined } }),
      guarantee: spawn(guaranteeBanner, { input: { env, subject: undefined } }),
    },
    inbox: spawn(inbox, { input: { env, subject: undefined } }),
    search: spawn(search, { input: { env, subject: undefined } }),
    lostWrite: spawn(lostWrite, { input: env }),
  }),
  on: { reload: { actions: 'recount' }, 'write.ended': { actions: 'lookForLostWrite' } },
  type: 'parallel',
  states: {
    sidebar: {
      initial: 'collapsed',
      states: {
        collapsed: { always: { guard: 'wasPinned', target: 'pinned' }, on: { 'sidebar.enter': 'expanded' } },
        expanded: { on: { 'sidebar.leave': 'collapsed', 'sidebar.pin': { target: 'pinned', actions: 'rememberPin' } } },
        pinned: { on: { 'sidebar.pin': { target: 'expanded', actions: 'forgetPin' } } },
      },
    },
    drawer: {
      initial: 'closed',
      on: {
        'page.choose': {
          target: '.closed',
          actions: [{ type: 'openPage', params: ({ event }) => event.page }, 'recount'],
        },
      },
      states: {
        closed: { on: { 'drawer.open': 'open', dismiss: { actions: 'closeInbox' } } },
        open: { entry: 'reportOpened', exit: 'reportClosed', on: { 'drawer.close': 'closed', dismiss: 'closed' } },
      },
    },
    menu: {
      initial: 'closed',
      states: {
        closed: { on: { 'menu.open': 'open' } },
        open: { on: { 'menu.close': 'closed' } },
      },
    },
  },
});
