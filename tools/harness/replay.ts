import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { createWorld, settle } from './world';
import { given, machineFor, type Facts, type Model, type Run } from './model';
import { failureAt, type Expected, type Path } from './paths';
import { statesReached, takenBy } from './transitions';

/** `seen` is how many calls had been made before the step. */
function verify<F extends Facts>(model: Model<F>, { actor, world }: Run, expected: Expected<F>, seen: number): void {
  const snapshot = actor.getSnapshot();
  if (snapshot.status === 'error') throw snapshot.error;
  const { state } = expected.facts;
  assert(snapshot.matches(state), `The state is ${JSON.stringify(snapshot.value)}, not ${JSON.stringify(state)}.`);
  const requests = world.network.calls.slice(seen).map(({ request }) => request);
  assert.deepEqual({ requests, tells: world.told.splice(0) }, { requests: expected.requests, tells: expected.tells });
  model.check?.(snapshot, expected.facts, world);
}

/** The chart offers what the model offers, and every other event changes nothing. */
function verifyOffers<F extends Facts>(model: Model<F>, { actor }: Run, facts: F): void {
  const snapshot = actor.getSnapshot();
  if (snapshot.status === 'done') return;
  const sent = model.steps.filter((step) => !step.perform).map((step) => ({ step, event: given(step.event, facts) }));
  const possible = sent.filter(({ step }) => step.when(facts));
  for (const { step, event } of possible) assert(snapshot.can(event), `"${step.name}" should be possible here.`);

  // Two buttons may send the same event, each in its own state.
  const refused = sent
    .map(({ event }) => event)
    .filter((event) => !possible.some((each) => isDeepStrictEqual(each.event, event)));
  for (const event of [...refused, ...(model.forbidden ?? [])]) {
    actor.send(event);
    assert(!snapshot.can(event) && actor.getSnapshot() === snapshot, `"${event.type}" should change nothing here.`);
  }
}

export interface Trace {
  transitions: string[];
  /** For the start and for each move, the states that it entered or left the chart in. */
  states: string[][];
}

export type Traced<F> = Trace & { path: Path<F> };

/** Walks a path on a real actor. Rejects at the first step that goes wrong. */
export async function replay<F extends Facts>(model: Model<F>, path: Path<F>): Promise<Trace> {
  const world = createWorld(path.start.browser);
  const actor = world.start(machineFor(model, path.start, world), path.start.input?.(world));
  // `verify` reports an error with its path. Without an observer XState would throw it again, out of reach.
  actor.subscribe({ error: () => {} });
  const run = { actor, world };
  let stepsDone = 0;
  try {
    await settle();
    verify(model, run, path.opening, 0);
    const states = [statesReached(actor.getSnapshot(), world.taken)];
    for (const move of path.moves) {
      stepsDone += 1;
      const [calls, taken] = [world.network.calls.length, world.taken.length];
      if (move.step.perform) move.step.perform(run, move.before);
      else actor.send(given(move.step.event, move.before));
      await settle();
      assert(takenBy(model.machine, world.taken.slice(taken)).length > 0, 'The chart took no transition.');
      verify(model, run, move, calls);
      states.push(statesReached(actor.getSnapshot(), world.taken.slice(taken)));
    }
    // Only at the end, since every earlier point is the end of a shorter path.
    verifyOffers(model, run, (path.moves.at(-1) ?? path.opening).facts);
    return { transitions: takenBy(model.machine, world.taken), states };
  } catch (error) {
    throw failureAt(path, stepsDone, error);
  } finally {
    world.stop();
  }
}
