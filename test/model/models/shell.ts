import assert from 'node:assert/strict';
import { noteWrite } from '../../../src/domain/journal';
import { shell } from '../../../src/machines/shell';
import type { Request } from '../../../tools/harness/network';
import { ada, inOffice, inPortal, secretary } from '../../support/samples';
import type { Model, Step } from '../../../tools/harness/model';
import { anywhere, at, OVERLAY } from '../harness/steps';
import { QUESTION } from '../steps/lostReply';
import { SENT } from './lostWrite';

type Regions = Record<'sidebar' | 'drawer' | 'menu', string>;

interface Facts {
  state: Regions;
  /** The calls that feed the banners and the bell. */
  counts: Request[];
}

const state = { sidebar: 'collapsed', drawer: 'closed', menu: 'closed' };
const result = 'The sidebar is collapsed, and the drawer and the user menu are closed.';
const unread = (owner: string | null): Request => ['notifications.countUnread', owner];
const counts: Request[] = [
  ['contributions.countOutstandingOf', 'COOP0001'],
  ['contributions.countPendingOf', 'COOP0001'],
  ['loans.guaranteesOf', 'COOP0001'],
  unread('COOP0001'),
];

const flip = (name: string, type: string, region: keyof Regions, from: string, to: string): Step<Facts> => ({
  name,
  event: { type },
  when: at({ [region]: from }),
  outcome: (facts) => ({
    state: { ...facts.state, [region]: to },
    tells: region === 'drawer' ? [to === 'open' ? OVERLAY.opened : OVERLAY.closed] : [],
    result: `The ${region} is ${to}.`,
  }),
});

export const model: Model<Facts> = {
  machine: shell,
  starts: [
    {
      name: 'Sign in as a member',
      input: (world) => world.env(inPortal(ada)),
      outcome: { state, counts, requests: counts, result },
    },
    {
      name: 'Sign in where the sidebar was left pinned',
      browser: { kept: { sidebar: {} } },
      input: (world) => world.env(inOffice(secretary)),
      outcome: {
        state: { ...state, sidebar: 'pinned' },
        counts: [unread(null)],
        requests: [unread(null)],
        result: 'The sidebar is pinned.',
      },
    },
    {
      name: 'Sign in as an officer',
      input: (world) => world.env(inOffice(secretary)),
      outcome: { state, counts: [unread(null)], requests: [unread(null)], result },
    },
  ],
  steps: [
    flip('Point at the sidebar', 'sidebar.enter', 'sidebar', 'collapsed', 'expanded'),
    flip('Point away from the sidebar', 'sidebar.leave', 'sidebar', 'expanded', 'collapsed'),
    flip('Pin the sidebar', 'sidebar.pin', 'sidebar', 'expanded', 'pinned'),
    flip('Unpin the sidebar', 'sidebar.pin', 'sidebar', 'pinned', 'expanded'),
    flip('Press the menu button', 'drawer.open', 'drawer', 'closed', 'open'),
    flip('Press the overlay', 'drawer.close', 'drawer', 'open', 'closed'),
    flip("Press the browser's Back button over the drawer", 'dismiss', 'drawer', 'open', 'closed'),
    {
      name: "Press the bell, and then the browser's Back button",
      event: { type: 'dismiss' },
      perform({ actor }) {
        actor.getSnapshot().context.inbox.send({ type: 'open' });
        actor.send({ type: 'dismiss' });
      },
      when: at({ drawer: 'closed' }),
      outcome: (facts) => {
        const [, owner] = facts.counts.at(-1)!;
        return {
          tells: [OVERLAY.opened, OVERLAY.closed],
          requests: [['notifications.latest', owner], unread(owner)],
          result: 'The list closes, and the page stays.',
        };
      },
    },
    {
      name: 'Back arrives just as the inbox has closed',
      event: { type: 'dismiss' },
      when: at({ drawer: 'closed' }),
      outcome: { result: 'Nothing changes.' },
    },
    flip('Open the user menu', 'menu.open', 'menu', 'closed', 'open'),
    flip('Close the user menu', 'menu.close', 'menu', 'open', 'closed'),
    {
      name: 'Choose Contributions',
      event: { type: 'page.choose', page: 'contributions' },
      when: anywhere,
      outcome: (facts) => ({
        state: { ...facts.state, drawer: 'closed' },
        tells: [
          ...(facts.state.drawer === 'open' ? [OVERLAY.closed] : []),
          { type: 'navigate', route: { page: 'contributions' } },
        ],
        requests: facts.counts,
        result: 'Contributions opens, and the drawer is closed.',
      }),
    },
    {
      name: 'Press Check Later on a write that got no reply',
      event: { type: 'write.ended' },
      perform({ actor, world }) {
        void noteWrite(world.ports.kept, SENT);
        actor.send({ type: 'write.ended' });
      },
      when: anywhere,
      outcome: { requests: [[QUESTION, SENT.key]], result: 'The server is asked whether it was saved.' },
    },
    {
      name: 'Something is saved',
      event: { type: 'reload' },
      when: anywhere,
      outcome: (facts) => ({ requests: facts.counts, result: 'The banners and the bell are counted again.' }),
    },
  ],
  check: (_, facts, { ports }) =>
    assert.equal(ports.kept.get('sidebar') !== undefined, facts.state.sidebar === 'pinned', 'The pin is remembered.'),
};
