import assert from 'node:assert/strict';
import { desk } from '../../../src/machines/staff/desk';
import type { Model, Outcome, Step } from '../../../tools/harness/model';
import { admin, inOffice, OFFLINE } from '../../support/samples';
import { anywhere, at, failure, RELOAD, toast, WRITE } from '../harness/steps';
import { PURPOSES } from '../purposes/desk';

export interface Facts {
  state: { list: string; walk: string };
  /** The ids of the items that await the officer, and of those that the walk has still to show. */
  listed: string[];
  ahead: string[];
  current?: string;
  /** The verdict that is being confirmed or sent. */
  verdict?: string;
  isSent: boolean;
  /** Each decision has a key of its own. */
  decisions: number;
}

const [LOAD, DECIDE] = ['desk.get', 'desk.decidePayment'];
/** The second payment has the proof of another. */
const [PLAIN, FLAGGED] = ['CON-1', 'CON-2'];
const DONE = 'xstate.done.actor.dialog';

const payer = (firstName: string, lastName: string, membershipCode: string) => ({
  title: `${firstName} ${lastName} (${membershipCode})`,
  member: { firstName, lastName, membershipCode },
});
export const PAYERS = { [PLAIN]: payer('Ada', 'Okafor', 'COOP0001'), [FLAGGED]: payer('Bisi', 'Adeyemi', 'COOP0002') };

const itemOf = (id: string) => ({
  id,
  kind: 'payment',
  title: PAYERS[id].title,
  amount: 5000,
  since: '2026-03-10T09:00:00.000Z',
  target: { page: 'contributions', search: id, tab: null },
  payment: {
    member: PAYERS[id].member,
    total: 5000,
    parts: [{ reference: id, description: 'Extra savings', amount: 5000 }],
    proofs: [],
    sameProofAs: id === FLAGGED ? ['CON-9'] : [],
    line: null,
  },
});
const walking = (...states: string[]) => at(...states.map((walk) => ({ walk })));
const isConfirming = (facts: Facts): boolean => walking('deciding')(facts) && !facts.isSent;
const newsOf = ({ verdict }: Facts) => [toast('success', `Payment ${verdict?.toLowerCase()}.`), WRITE.succeeded];

function shows({ state }: Facts, listed: string[], ids: string[]): Outcome<Facts> {
  const [current, ...ahead] = ids.filter((id) => listed.includes(id));
  const result = current ? `${current} is shown at once.` : 'The list is shown.';
  return { state: { ...state, walk: current ? 'showing' : 'listing' }, listed, current, ahead, result };
}

const backTo = ({ state, listed, current }: Facts, list = state.list) => ({
  list,
  walk: listed.includes(current!) ? 'showing' : 'overtaken',
});

const loads = ({ state }: Facts): Outcome<Facts> => ({
  state: { ...state, list: 'loading' },
  requests: [[LOAD]],
  result: 'The desk is read again, and what is on screen stays.',
});

function arrives(name: string, listed: string[]): Step<Facts> {
  const output = { waiting: [{ kind: 'payment', count: listed.length }], items: listed.map(itemOf) };
  return {
    name,
    event: { type: 'xstate.done.actor.load', output },
    perform: ({ world }) => world.network.answer(LOAD, output),
    when: at({ list: 'loading' }),
    outcome: (facts) => ({
      state: walking('showing')(facts) ? backTo({ ...facts, listed }, 'ready') : { ...facts.state, list: 'ready' },
      listed,
      result: 'The list is up to date. An item on screen stays there, even if it has been decided.',
    }),
  };
}

const sends = ({ current, verdict, decisions }: Facts) => ({
  isSent: true,
  requests: [
    [DECIDE, { references: [current], status: verdict, comment: '' }, `key-${decisions}`],
  ] as Outcome<Facts>['requests'],
  tells: [WRITE.started],
  result: 'The decision is sent.',
});

const decides = (name: string, verdict: string): Step<Facts> => ({
  name,
  event: { type: 'decide', verdict },
  when: walking('showing'),
  outcome(facts) {
    const opened = { state: { ...facts.state, walk: 'deciding' }, verdict, decisions: facts.decisions + 1 };
    return verdict === 'APPROVED' && facts.current === PLAIN
      ? { ...opened, ...sends({ ...facts, ...opened }) }
      : { ...opened, result: 'It asks for confirmation.' };
  },
});

function decided(facts: Facts): Outcome<Facts> {
  const listed = facts.listed.filter((id) => id !== facts.current);
  return { ...shows(facts, listed, facts.ahead), verdict: undefined, isSent: false, tells: newsOf(facts) };
}

export const model: Model<Facts> = {
  machine: desk,
  who: 'an admin',
  purposes: PURPOSES,
  starts: [
    {
      name: 'Open the desk',
      input: (world) => ({ env: world.env(inOffice(admin)), subject: {} }),
      outcome: {
        state: { list: 'loading', walk: 'listing' },
        listed: [],
        ahead: [],
        isSent: false,
        decisions: 0,
        requests: [[LOAD]],
        result: 'It loads.',
      },
    },
  ],
  steps: [
    arrives('Two payments await the officer', [PLAIN, FLAGGED]),
    arrives('Another officer has decided the first', [FLAGGED]),
    arrives('Another officer has decided both', []),
    {
      name: 'The desk fails to load',
      ...failure('load', LOAD, OFFLINE),
      when: at({ list: 'loading' }),
      outcome: ({ state }) => ({
        state: { ...state, list: 'failed' },
        result: '"Could not load your desk." is shown, with Retry.',
      }),
    },
    { name: 'Press Retry', event: { type: 'retry' }, when: at({ list: 'failed' }), outcome: loads },
    { name: 'Press Refresh', event: RELOAD, when: anywhere, outcome: loads },
    {
      name: 'Start from the top',
      event: { type: 'start' },
      when: (facts) => walking('listing')(facts) && facts.listed.length > 0,
      outcome: (facts) => shows(facts, facts.listed, facts.listed),
    },
    decides('Press A', 'APPROVED'),
    decides('Press D', 'DECLINED'),
    {
      name: 'The server records the decision',
      event: (facts) => ({ type: DONE, output: newsOf(facts) }),
      perform: ({ world }) => world.network.answer(DECIDE),
      when: ({ isSent }) => isSent,
      outcome: decided,
    },
    {
      name: 'Confirm, and the server records it',
      event: (facts) => ({ type: DONE, output: newsOf(facts) }),
      perform({ actor, world }) {
        actor.getSnapshot().context.dialogs.payment.send({ type: 'confirm' });
        world.network.answer(DECIDE);
      },
      when: isConfirming,
      outcome: (facts) => ({
        ...decided(facts),
        requests: sends(facts).requests,
        tells: [WRITE.started, ...newsOf(facts)],
      }),
    },
    {
      name: 'Go back from the confirmation',
      event: { type: DONE },
      perform: ({ actor }) => actor.send({ type: 'dismiss' }),
      when: isConfirming,
      outcome: (facts) => ({ state: backTo(facts), verdict: undefined, result: 'The same item is shown.' }),
    },
    {
      name: 'Press S',
      event: { type: 'skip' },
      when: walking('showing', 'overtaken'),
      outcome: (facts) => shows(facts, facts.listed, facts.ahead),
    },
    {
      name: 'Press O',
      event: { type: 'open' },
      when: walking('showing'),
      outcome: ({ current }) => ({
        tells: [{ type: 'navigate', route: { page: 'contributions', params: { search: current, tab: undefined } } }],
        result: 'Contributions opens at this payment.',
      }),
    },
    {
      name: 'Press L',
      event: { type: 'stop' },
      when: walking('showing', 'overtaken'),
      outcome: ({ state }) => ({ state: { ...state, walk: 'listing' }, result: 'The list is shown.' }),
    },
  ],
  situation: ({ state, listed, current, verdict }) => (state.walk === 'listing' ? listed : [listed, current, verdict]),
  check({ context }, { state, listed, current }) {
    assert.deepEqual(context.data?.items.map(({ id }) => id) ?? [], listed);
    if (state.walk !== 'listing') assert.equal(context.current.id, current);
    assert.deepEqual(Object.keys(context.dialogs), state.walk === 'deciding' ? ['payment'] : []);
    assert.equal(context.failure?.message, state.list === 'failed' ? 'Could not load your desk.' : undefined);
  },
};
