// The parts from which a model's steps are written.
import { matchesState, type StateValue } from 'xstate';
import { Deferred } from '../../../src/domain/failure';
import type { Facts, Run, Step } from '../../../tools/harness/model';

export const at =
  (...states: StateValue[]) =>
  ({ state }: Facts): boolean =>
    // Path generation asks this millions of times, and `matchesState` would parse both names each time.
    states.some((each) =>
      typeof each === 'string' && typeof state === 'string'
        ? state.startsWith(each) && (state.length === each.length || state[each.length] === '.')
        : matchesState(each, state),
    );

export const anywhere = (): boolean => true;

/** The server answers `call`, which ends the invoked actor `id`. */
export const reply = (id: string, call: string, output?: unknown) => ({
  event: { type: `xstate.done.actor.${id}`, output },
  perform: ({ world }: Run) => world.network.answer(call, output),
});

export const failure = (id: string, call: string, error: unknown) => ({
  event: { type: `xstate.error.actor.${id}`, error },
  perform: ({ world }: Run) => world.network.fail(call, error),
});

/** The delay `name` of the state `stateId` runs out after exactly `ms`. */
export const wait = (ms: number, name: string, stateId: string) => ({
  event: { type: `xstate.after.${name}.${stateId}` },
  perform({ actor, world }: Run) {
    const before = actor.getSnapshot();
    world.timers.increment(ms - 1);
    if (actor.getSnapshot() !== before) throw new Error(`The delay "${name}" ran out before ${ms} ms.`);
    world.timers.increment(1);
  },
});

/** A step of a lifecycle, which has nothing but its state. */
export const change = (name: string, type: string, from: string, state: string, result: string): Step<Facts> => ({
  name,
  event: { type },
  when: at(from),
  outcome: { state, result },
});

export const toast = (kind: string, message: string) => ({ type: 'toast.show', toast: { kind, message } });

export const WRITE = {
  started: { type: 'write.started' },
  succeeded: { type: 'write.succeeded' },
  failed: { type: 'write.failed' },
};
export const OVERLAY = { opened: { type: 'overlay.opened' }, closed: { type: 'overlay.closed' } };
export const ASK = { type: 'discard.ask' };
export const RELOAD = { type: 'reload' };

const WAITS = 'Nothing has changed yet. This waits for a second officer, as PRP1-000001.';
/** The server's reply under dual control, and what the root actor is told of it. */
export const DEFERRAL = {
  error: new Deferred(WAITS),
  tells: [{ type: 'toast.show', toast: { kind: 'blank', message: WAITS, lifetime: 8000 } }, WRITE.succeeded],
};
