import assert from 'node:assert/strict';
import { noteWrite, unansweredWrites } from '../../../src/domain/journal';
import { drafts } from '../../../src/machines/kit/drafts';
import { lostWrite } from '../../../src/machines/lostWrite';
import type { Model, Start } from '../../../tools/harness/model';
import type { World } from '../../../tools/harness/world';
import { ada, inPortal } from '../../support/samples';
import { at, RELOAD } from '../harness/steps';
import { askingSteps, asks, isUnsure } from '../steps/lostReply';

export interface Facts {
  state: string;
  hasDraft: boolean;
  /** Its form is open again. */
  isResumed?: boolean;
}

export const SENT = { key: 'key-1', attempt: 'first', noun: 'withdrawal request', at: '2026-03-15T09:00:00Z' };
export const SAVED = 'Your withdrawal request was saved.';
export const NOT_SAVED = 'Your withdrawal request was not saved.';
export const RELOADED = 'Send a withdrawal request that gets no reply, and reload the page';
export const POSTPONE = 'Send a withdrawal request that gets no reply, and press Check Later';

const kept = drafts('withdrawal');
const formIn = (world: World) => ({ env: { ...world.env(inPortal(ada)), page: 'withdrawals' }, subject: {} });

function leave(world: World, hasDraft: boolean): void {
  void noteWrite(world.ports.kept, SENT);
  if (hasDraft) kept.keep(formIn(world), { key: SENT.key, entered: {}, files: [] });
}

const asking = asks<Facts>({ state: 'unsure' }, { state: 'idle', hasDraft: false });

const reloads = (name: string, hasDraft: boolean): Start<Facts> => ({
  name,
  input(world) {
    leave(world, hasDraft);
    return world.env(inPortal(ada));
  },
  outcome: { ...asking, state: asking.state, hasDraft },
});

export const model: Model<Facts> = {
  machine: lostWrite,
  who: 'a member on a weak network',
  purposes: {
    'Find after a reload that it was saved': [
      RELOADED,
      'Wait 5 seconds',
      'The server says that it was saved',
      'Dismiss the notice',
    ],
    'Find after a reload that it was not saved, and go on with the draft': [RELOADED, 'Press Continue'],
    'Send it again once it is known not to be saved': [RELOADED, 'Send it again'],
    'Leave the answer for later': [
      'Open Withdrawals',
      POSTPONE,
      'The server says that it was not saved',
      'Dismiss the notice',
    ],
  },
  starts: [
    {
      name: 'Open Withdrawals',
      input: (world) => world.env(inPortal(ada)),
      outcome: { state: 'idle', hasDraft: false, result: 'No notice is shown.' },
    },
    reloads(RELOADED, true),
    reloads('Reload after a write that keeps no draft', false),
  ],
  steps: [
    {
      name: POSTPONE,
      event: { type: 'write.ended' },
      perform({ actor, world }) {
        leave(world, true);
        actor.send({ type: 'write.ended' });
      },
      when: ({ state, hasDraft }) => state === 'idle' && !hasDraft,
      outcome: { ...asking, hasDraft: true },
    },
    ...askingSteps<Facts>({
      chart: 'lostWrite',
      state: 'unsure',
      saved: { state: 'saved', hasDraft: false, tells: [RELOAD], result: `"${SAVED}" is shown, and the list has it.` },
      notSaved: { state: 'notSaved', result: `"${NOT_SAVED}" is shown.` },
    }),
    {
      name: 'Dismiss the notice',
      event: { type: 'dismiss' },
      when: at('saved', 'notSaved'),
      outcome: { state: 'idle', result: 'It goes.' },
    },
    {
      name: 'Press Continue',
      event: { type: 'resume' },
      when: ({ state, hasDraft }) => state === 'notSaved' && hasDraft,
      outcome: {
        state: 'idle',
        isResumed: true,
        tells: [{ type: 'navigate', route: { page: 'withdrawals' } }],
        result: 'The form opens, with what was typed.',
      },
    },
    {
      name: 'Send it again',
      event: { type: 'write.ended' },
      perform: ({ actor }) => actor.send({ type: 'write.ended' }),
      when: at('notSaved'),
      outcome: { state: 'idle', result: 'The notice goes, since it may no longer be true.' },
    },
  ],
  canBegin: ({ name }) => !name.includes('no draft'),
  check(_, facts, world) {
    assert.deepEqual(unansweredWrites(world.ports.kept), isUnsure(facts) ? [SENT] : []);
    assert.equal(kept.recall(formIn(world)) !== undefined, facts.hasDraft);
  },
};
