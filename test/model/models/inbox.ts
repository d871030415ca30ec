import assert from 'node:assert/strict';
import { inbox } from '../../../src/machines/inbox';
import type { Viewer } from '../../../src/machines/viewer';
import { aNotification } from '../../support/office';
import { ada, admin, inOffice, inPortal, OFFLINE } from '../../support/samples';
import type { Model, Outcome, Start } from '../../../tools/harness/model';
import { at, failure, RELOAD, reply, OVERLAY } from '../harness/steps';

interface Facts {
  state: string;
  /** The membership whose notifications these are, or null for an officer's. */
  owner: string | null;
  unread: number;
  shown: unknown[];
}

const [COUNT, LATEST, MARK] = ['notifications.countUnread', 'notifications.latest', 'notifications.markRead'];
const old = [aNotification({ id: 40, read: true })];
const fresh = [aNotification({ id: 42 }), aNotification({ id: 41 }), ...old];
const route = { page: 'loans' };

const counts = ({ owner }: Pick<Facts, 'owner'>) =>
  ({
    state: 'closed.counting',
    requests: [[COUNT, owner]],
    result: 'The bell is counted again.',
  }) satisfies Outcome<Facts>;
const loads = ({ owner }: Facts): Outcome<Facts> => ({
  state: 'open.loading',
  requests: [[LATEST, owner]],
  result: 'The list loads.',
});

const signsIn = (name: string, viewer: Viewer, owner: string | null): Start<Facts> => ({
  name,
  input: (world) => ({ env: world.env(viewer) }),
  outcome: { owner, unread: 0, shown: [], ...counts({ owner }) },
});

export const model: Model<Facts> = {
  machine: inbox,
  starts: [
    signsIn('Sign in as a member, in her second profile', inPortal(ada, 1), 'FARM0009'),
    signsIn('Sign in to the back office as an officer who is also a member', inOffice(admin), null),
  ],
  steps: [
    {
      name: 'Three are unread',
      ...reply('count', COUNT, 3),
      when: at('closed.counting'),
      outcome: { state: 'closed.counted', unread: 3, result: 'The bell shows 3.' },
    },
    {
      name: 'The count fails',
      ...failure('count', COUNT, OFFLINE),
      when: at('closed.counting'),
      outcome: { state: 'closed.counted', result: 'The bell stays as it was, and no error is shown.' },
    },
    { name: 'Something is saved', event: RELOAD, when: at('closed'), outcome: counts },
    {
      name: 'Press the bell',
      event: { type: 'open' },
      when: at('closed'),
      outcome: (facts) => ({ ...loads(facts), tells: [OVERLAY.opened] }),
    },
    {
      name: 'Two new notifications arrive',
      ...reply('load', LATEST, fresh),
      when: at('open.loading'),
      outcome: ({ owner }) => ({
        state: 'open.marking',
        shown: fresh,
        requests: [[MARK, owner, 41, 42]],
        result: 'They are shown as New, and only they are marked as read on the server.',
      }),
    },
    {
      name: 'Only old notifications arrive',
      ...reply('load', LATEST, old),
      when: at('open.loading'),
      outcome: { state: 'open.shown', shown: old, result: 'They are shown, and nothing is sent.' },
    },
    {
      name: 'The list fails to load',
      ...failure('load', LATEST, OFFLINE),
      when: at('open.loading'),
      outcome: { state: 'open.failed', result: '"Could not load notifications." is shown, with Retry.' },
    },
    { name: 'Press Retry', event: { type: 'retry' }, when: at('open.failed'), outcome: loads },
    {
      name: 'The server marks them',
      ...reply('markRead', MARK),
      when: at('open.marking'),
      outcome: { state: 'open.shown', result: 'The list stays as it is.' },
    },
    {
      name: 'The marking fails',
      ...failure('markRead', MARK, OFFLINE),
      when: at('open.marking'),
      outcome: { state: 'open.shown', result: 'The list stays as it is.' },
    },
    {
      name: 'Close the list',
      event: { type: 'dismiss' },
      when: at('open'),
      outcome: (facts) => ({ ...counts(facts), tells: [OVERLAY.closed] }),
    },
    {
      name: 'Press a notification',
      event: { type: 'follow', route },
      when: at('open'),
      outcome: (facts) => ({
        ...counts(facts),
        tells: [OVERLAY.closed, { type: 'navigate', route }],
        result: 'The list closes, and its page opens.',
      }),
    },
  ],
  check({ context }, facts) {
    assert.deepEqual([context.unread, context.notifications], [facts.unread, facts.shown]);
  },
};
