import assert from 'node:assert/strict';
import { assign, createMachine, fromCallback, type AnyEventObject } from 'xstate';
import { app } from '../../../src/machines/app';
import { ada, inPortal, OFFLINE, TOKEN } from '../../support/samples';
import type { Model, Outcome, Start, Step } from '../../../tools/harness/model';
import { anywhere, ASK, at, failure, RELOAD, toast, WRITE } from '../harness/steps';

interface Facts {
  state: { frame: string | { signedIn: string }; overlay: string; writes: string };
  /** What was last asked for during the write, or before the question. */
  held?: AnyEventObject;
  unsaved: false | 'page' | 'dialog';
  /** Whether the shell's script has arrived. */
  isFetched?: boolean;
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
  if (intent?.type === 'history.moved' && state.overlay === 'open') return [RESTORE, { shell: { type: 'dismiss' } }];
  if (intent?.type === 'navigate') return [{ navigation: intent }, { session: REFRESH }];
  if (intent?.type === 'history.moved') return [{ navigation: intent }];
  return intent ? [{ session: intent }] : [];
}

const signedIn = at({ frame: 'signedIn' });
const FRAMED = { signedIn: 'framed' };
const FETCHING = { signedIn: 'fetchingShell' };
const framed = at({ frame: FRAMED });
const writing = at({ writes: 'waiting' });
const asking = at({ writes: 'askingToDiscard' });
const free = at({ writes: 'free' });
const reloads = (facts: Facts): unknown[] =>
  framed(facts) ? [{ navigation: RELOAD }, { shell: RELOAD }, { session: REFRESH }] : [];
const ends = (facts: Facts): unknown[] => (framed(facts) ? [{ shell: { type: 'write.ended' } }] : []);
const freed = ({ state }: Facts) => ({ state: { ...state, writes: 'free' }, held: undefined });

/** An intent that no write holds back. */
function goes(intent: AnyEventObject | undefined, facts: Facts): Outcome<Facts> {
  const isBack = intent?.type === 'history.moved';
  const closesSomethingElse = isBack && (facts.state.overlay === 'open' || facts.unsaved === 'dialog');
  return intent && facts.unsaved && !closesSomethingElse
    ? { state: { ...facts.state, writes: 'askingToDiscard' }, held: intent, tells: [], result: 'It asks first.' }
    : { ...freed(facts), tells: deliveries(intent, facts), result: 'It happens at once.' };
}

const stays = (facts: Facts, wentBack = facts.held?.type === 'history.moved'): Outcome<Facts> => ({
  ...freed(facts),
  tells: wentBack ? [RESTORE] : [],
  result: 'The page stays, and what was asked for is dropped.',
});

const asks = ([name, event]: [string, AnyEventObject]): Step<Facts> => ({
  name,
  event,
  when: (facts) => !asking(facts) || event.type === 'history.moved',
  outcome(facts) {
    if (asking(facts)) return stays(facts, true);
    return writing(facts) ? { held: event, result: 'Nothing happens yet.' } : goes(event, facts);
  },
});

/** Stands in for navigation and for its open page, which holds the unsaved work that its input names. */
const navigationOn = (world) =>
  createMachine({
    context: ({ input, self }) => ({ ...input, page: input.unsaved === 'dialog' ? { actor: self } : null }),
    tags: 'inDialog',
    on: {
      discard: {
        guard: ({ context }) => Boolean(context.unsaved),
        actions: [assign({ unsaved: false }), () => world.send('The work is discarded.')],
      },
      ...Object.fromEntries(
        ['session.*', 'history.*', 'navigate', 'reload', 'retry'].map((type) => [
          type,
          { actions: ({ event }) => world.send({ navigation: event }) },
        ]),
      ),
    },
  });

const standIn = (child: string, world) =>
  fromCallback(({ receive }) => {
    receive((event) => world.send({ [child]: event }));
    return child === 'shell' ? () => world.send('The shell stops.') : undefined;
  });

const opens = (name: string, unsaved: Facts['unsaved']): Start<Facts> => ({
  name,
  input: ({ ports }) => ({ ...ports, unsaved }),
  outcome: {
    state: { frame: 'restoring', overlay: 'none', writes: 'free' },
    unsaved,
    result: 'The screen is dimmed, with a spinner.',
  },
});

export const model: Model<Facts> = {
  machine: app,
  actors: (world) => ({
    navigation: navigationOn(world),
    session: standIn('session', world),
    toasts: standIn('toasts', world),
    connection: standIn('connection', world),
  }),
  formerStates: { sheet: ['overlay'], 'sheet.none': ['overlay.none'], 'sheet.open': ['overlay.open'] },
  starts: [
    opens('Open the application', false),
    opens('Open it on a page that will hold unsaved work', 'page'),
    opens('Open it on a page whose dialog will hold unsaved work', 'dialog'),
  ],
  steps: [
    {
      name: 'A session starts',
      event: STARTED,
      when: anywhere,
      outcome: (facts) => ({
        state: { ...facts.state, frame: facts.isFetched ? FRAMED : FETCHING, overlay: 'none' },
        requests: facts.isFetched ? [] : [['loadShell']],
        tells: [...(framed(facts) ? ['The shell stops.'] : []), { navigation: STARTED }],
        result: facts.isFetched
          ? 'The sidebar and the top bar are shown, for that profile alone.'
          : 'The screen is dimmed while their script is fetched.',
      }),
    },
    {
      name: 'The script of the sidebar and the top bar arrives',
      event: { type: 'xstate.done.actor.loadShell', output: { machine: fromCallback(() => {}) } },
      perform: ({ world }) => world.network.answer('loadShell', { machine: standIn('shell', world) }),
      when: at({ frame: FETCHING }),
      outcome: ({ state }) => ({ state: { ...state, frame: FRAMED }, isFetched: true, result: 'They are shown.' }),
    },
    {
      name: 'It fails to load',
      ...failure('loadShell', 'loadShell', OFFLINE),
      when: at({ frame: FETCHING }),
      worthTrying: (facts) => free(facts) && !facts.unsaved,
      outcome: ({ state }) => ({
        state: { ...state, frame: { signedIn: 'unavailable' } },
        result: 'An error is shown, with Retry.',
      }),
    },
    {
      name: 'Press Retry',
      event: { type: 'retry' },
      when: at({ frame: { signedIn: 'unavailable' } }),
      outcome: ({ state }) => ({
        state: { ...state, frame: FETCHING },
        requests: [['loadShell']],
        result: 'The script is fetched again.',
      }),
    },
    {
      name: 'The session ends',
      event: ENDED,
      when: anywhere,
      outcome: (facts) => ({
        state: { frame: 'visiting', overlay: 'none', writes: 'free' },
        held: undefined,
        tells: [...(framed(facts) ? ['The shell stops.'] : []), { navigation: ENDED }],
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
      when: free,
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
      when: framed,
      outcome: (facts) => ({ tells: reloads(facts), result: 'The page, the banners and the user reload.' }),
    },
    {
      name: 'The network returns',
      event: { type: 'network.returned' },
      when: anywhere,
      worthTrying: (facts) => !asking(facts) && !facts.held && !facts.unsaved,
      outcome: (facts) => ({
        ...(at({ frame: { signedIn: 'unavailable' } })(facts) && {
          state: { ...facts.state, frame: FETCHING },
          requests: [['loadShell']],
        }),
        tells: [{ session: { type: 'retry' } }, { navigation: { type: 'retry' } }, ...reloads(facts)],
        result: 'Whatever could not be read is read again.',
      }),
    },
    {
      name: 'Open the drawer or the inbox',
      event: { type: 'overlay.opened' },
      when: at({ frame: FRAMED, overlay: 'none' }),
      outcome: ({ state }) => ({
        state: { ...state, overlay: 'open' },
        result: 'Back would close it, and keep the page.',
      }),
    },
    {
      name: 'Close it',
      event: { type: 'overlay.closed' },
      when: at({ overlay: 'open' }),
      outcome: ({ state }) => ({ state: { ...state, overlay: 'none' }, result: 'Back would leave the page.' }),
    },
    ...Object.entries(INTENTS).map(asks),
    {
      name: 'A write starts',
      event: WRITE.started,
      when: free,
      outcome: ({ state }) => ({ state: { ...state, writes: 'waiting' }, result: 'The page cannot be left.' }),
    },
    {
      name: 'The write succeeds',
      event: WRITE.succeeded,
      when: writing,
      outcome: (facts) => ({
        ...goes(facts.held, facts),
        tells: [...ends(facts), ...reloads(facts), ...goes(facts.held, facts).tells],
        result: 'Everything reloads, and what was last asked for happens.',
      }),
    },
    {
      name: 'The write fails',
      event: WRITE.failed,
      when: writing,
      outcome: (facts) => ({ ...stays(facts), tells: [...ends(facts), ...stays(facts).tells] }),
    },
    {
      name: 'Press Escape on a form that has been typed in',
      event: ASK,
      when: free,
      worthTrying: ({ unsaved }) => unsaved === 'dialog',
      outcome: ({ state }) => ({ state: { ...state, writes: 'askingToDiscard' }, result: 'It asks first.' }),
    },
    { name: 'Press Keep Editing', event: { type: 'discard.cancel' }, when: asking, outcome: (facts) => stays(facts) },
    {
      name: 'Press Discard',
      event: { type: 'discard.confirm' },
      when: asking,
      outcome: (facts) => ({
        ...freed(facts),
        unsaved: false,
        tells: ['The work is discarded.', ...deliveries(facts.held, facts)],
        result: 'The work goes, and what was asked for happens.',
      }),
    },
  ],
  check({ context, children }, facts) {
    assert.deepEqual(context.held, facts.held ?? null);
    assert.equal('shell' in children, framed(facts));
  },
};
