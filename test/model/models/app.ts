import assert from 'node:assert/strict';
import { fromCallback, type AnyEventObject } from 'xstate';
import { app } from '../../../src/machines/app';
import { ada, inPortal, TOKEN } from '../../support/samples';
import type { Model, Outcome, Step } from '../../../tools/harness/model';
import { anywhere, at, RELOAD, toast, WRITE } from '../harness/steps';

interface Facts {
  state: { frame: string; sheet: string; writes: string };
  /** What was last asked for during the write. */
  held?: AnyEventObject;
}

const viewer = inPortal(ada);
const REFRESH = { type: 'refresh' };
const STARTED = { type: 'session.started', viewer };
const REFRESHED = { type: 'session.refreshed', viewer };
const ENDED = { type: 'session.ended' };
const LOGIN = { type: 'login', token: TOKEN, user: ada };
const RENEWED = { type: 'token.renewed', token: TOKEN };
const TOAST = toast('success', 'Saved.');

const INTENTS = {
  'Choose a page': { type: 'navigate', route: { page: 'mandates' } },
  "Press the browser's Back button": { type: 'history.moved', route: { page: 'dashboard' } },
  'Switch profile': { type: 'profile.switch', membershipCode: 'FARM0009' },
  'Switch to the portal': { type: 'area.switch', area: 'member' },
  'Press Logout': { type: 'logout' },
};

const RESTORE = { navigation: { type: 'history.restore' } };

function deliveries(intent: AnyEventObject | undefined, { state }: Facts): unknown[] {
  if (intent?.type === 'history.moved' && state.sheet === 'open') return [RESTORE, { shell: { type: 'dismiss' } }];
  if (intent?.type === 'navigate') return [{ navigation: intent }, { session: REFRESH }];
  if (intent?.type === 'history.moved') return [{ navigation: intent }];
  return intent ? [{ session: intent }] : [];
}

const signedIn = at({ frame: 'signedIn' });
const writing = at({ writes: 'waiting' });
const reloads = (facts: Facts): unknown[] =>
  signedIn(facts) ? [{ navigation: RELOAD }, { shell: RELOAD }, { session: REFRESH }] : [];
const freed = ({ state }: Facts) => ({ state: { ...state, writes: 'free' }, held: undefined });

const asks = ([name, event]: [string, AnyEventObject]): Step<Facts> => ({
  name,
  event,
  when: anywhere,
  outcome: (facts): Outcome<Facts> =>
    writing(facts)
      ? { held: event, result: 'Nothing happens yet.' }
      : { tells: deliveries(event, facts), result: 'It happens at once.' },
});

export const model: Model<Facts> = {
  machine: app,
  actors: (world) =>
    Object.fromEntries(
      ['session', 'navigation', 'toasts', 'shell'].map((child) => [
        child,
        fromCallback(({ receive }) => {
          receive((event) => world.send({ [child]: event }));
          if (child === 'shell') return () => world.send('The shell stops.');
          return undefined;
        }),
      ]),
    ),
  starts: [
    {
      name: 'Open the application',
      input: ({ ports }) => ports,
      outcome: {
        state: { frame: 'restoring', sheet: 'none', writes: 'free' },
        result: 'The screen is dimmed, with a spinner.',
      },
    },
  ],
  steps: [
    {
      name: 'A session starts',
      event: STARTED,
      when: anywhere,
      outcome: (facts) => ({
        state: { ...facts.state, frame: 'signedIn', sheet: 'none' },
        tells: [...(signedIn(facts) ? ['The shell stops.'] : []), { navigation: STARTED }],
        result: 'The sidebar and the top bar are shown, for that profile alone.',
      }),
    },
    {
      name: 'The session ends',
      event: ENDED,
      when: anywhere,
      outcome: (facts) => ({
        state: { frame: 'visiting', sheet: 'none', writes: 'free' },
        held: undefined,
        tells: [...(signedIn(facts) ? ['The shell stops.'] : []), { navigation: ENDED }],
        result: 'The sidebar and the top bar go.',
      }),
    },
    {
      name: 'Sign in',
      event: LOGIN,
      when: at({ frame: 'visiting' }),
      outcome: { tells: [{ session: LOGIN }], result: 'The session takes the token.' },
    },
    {
      // It could replace the page, so it must not reach navigation during a write.
      name: 'The user is fetched again',
      event: REFRESHED,
      when: (facts) => !writing(facts),
      outcome: { tells: [{ navigation: REFRESHED }], result: "The page's guards are asked again." },
    },
    {
      name: 'Change the password',
      event: RENEWED,
      when: signedIn,
      outcome: { tells: [{ session: RENEWED }], result: 'The session takes the new token.' },
    },
    {
      name: 'A toast is raised',
      event: TOAST,
      when: anywhere,
      outcome: { tells: [{ toasts: TOAST }], result: 'It is shown.' },
    },
    {
      name: 'A conflict or a lost reply leaves the screen in doubt',
      event: RELOAD,
      when: signedIn,
      outcome: (facts) => ({ tells: reloads(facts), result: 'The page, the banners and the user reload.' }),
    },
    {
      name: 'Open the drawer or the inbox',
      event: { type: 'sheet.opened' },
      when: at({ frame: 'signedIn', sheet: 'none' }),
      outcome: ({ state }) => ({
        state: { ...state, sheet: 'open' },
        result: 'Back would close it, and keep the page.',
      }),
    },
    {
      name: 'Close it',
      event: { type: 'sheet.closed' },
      when: at({ sheet: 'open' }),
      outcome: ({ state }) => ({ state: { ...state, sheet: 'none' }, result: 'Back would leave the page.' }),
    },
    ...Object.entries(INTENTS).map(asks),
    {
      name: 'A write starts',
      event: WRITE.started,
      when: (facts) => !writing(facts),
      outcome: ({ state }) => ({ state: { ...state, writes: 'waiting' }, result: 'The page cannot be left.' }),
    },
    {
      name: 'The write succeeds',
      event: WRITE.succeeded,
      when: writing,
      outcome: (facts) => ({
        ...freed(facts),
        tells: [...reloads(facts), ...deliveries(facts.held, facts)],
        result: 'Everything reloads, and what was last asked for happens.',
      }),
    },
    {
      name: 'The write fails',
      event: WRITE.failed,
      when: writing,
      outcome: (facts) => ({
        ...freed(facts),
        tells: facts.held?.type === 'history.moved' ? [RESTORE] : [],
        result: 'The page stays, and what was asked for is dropped.',
      }),
    },
  ],
  check({ context, children }, facts) {
    assert.deepEqual(context.held, facts.held ?? null);
    assert.equal('shell' in children, signedIn(facts));
  },
};
