import { fromTransition, initialTransition, transition, type AnyMachineSnapshot } from 'xstate';
import { adjacencyMapToArray, getAdjacencyMap, getShortestPaths } from 'xstate/graph';
import { createWorld } from './world';
import { given, machineFor, type Effects, type Facts, type Model, type Outcome, type Start, type Step } from './model';

export interface Expected<F> extends Required<Effects> {
  facts: F;
}

export interface Move<F> extends Expected<F> {
  step: Step<F>;
  before: F;
}

/** Plain data: everything that a replay expects is known before it begins. */
export interface Path<F> {
  /** Its purpose, where the model gives it one. */
  title?: string;
  start: Start<F>;
  opening: Expected<F>;
  moves: Move<F>[];
}

/** The chart and its model, side by side. */
interface Position<F> {
  /** Undefined once the chart has thrown. */
  chart: AnyMachineSnapshot | undefined;
  facts: F;
}

export type Node<F> = { context: Position<F> };

const MOST_EDGES = 20_000;

function expected<F>(before: F | undefined, outcome: Outcome<F>): Expected<F> {
  const { result, requests = [], tells = [], ...changes } = outcome;
  return { result, requests, tells, facts: { ...before, ...changes } as F };
}

export const move = <F>(step: Step<F>, before: F): Move<F> => ({
  step,
  before,
  ...expected(before, given(step.outcome, before)),
});

export function pathOf<F>(start: Start<F>, steps: Step<F>[]): Path<F> {
  const opening = expected<F>(undefined, start.outcome);
  const moves: Move<F>[] = [];
  for (const step of steps) moves.push(move(step, (moves.at(-1) ?? opening).facts));
  return { start, opening, moves };
}

/** Undefined where the chart throws. The replay meets the same error, and reports it with its path. */
function attempt(step: () => [AnyMachineSnapshot, unknown]): AnyMachineSnapshot | undefined {
  try {
    return step()[0];
  } catch {
    return undefined;
  }
}

/** The model beside its chart, as logic that `xstate/graph` can walk, with the options to walk it by. */
export function sideBySide<F extends Facts>(model: Model<F>, start: Start<F>) {
  type Choice = { type: string; step: Step<F> };

  const world = createWorld(start.browser);
  const machine = machineFor(model, start, world);
  // Each of the library's functions walks the whole graph anew, so a step's result is worked out once.
  const onward = new Map<Position<F>, Map<Step<F>, Position<F>>>();
  const pair = fromTransition<Position<F>, Choice, never, unknown>(
    (position, { step }) => {
      const { chart, facts } = position;
      const known = onward.get(position) ?? new Map<Step<F>, Position<F>>();
      const next = known.get(step) ?? {
        chart: chart && attempt(() => transition(machine, chart, given(step.event, facts))),
        facts: move(step, facts).facts,
      };
      onward.set(position, known.set(step, next));
      return next;
    },
    { chart: attempt(() => initialTransition(machine, start.input?.(world))), facts: pathOf(start, []).opening.facts },
  );
  const options = {
    // The model chooses the events, not the chart, so a transition that the chart has lost still gets its path.
    events: ({ context: { facts } }: Node<F>): Choice[] =>
      model.steps
        .filter((step) => step.when(facts) && (step.worthTrying?.(facts) ?? true))
        .map((step) => ({ type: step.name, step })),
    serializeEvent: ({ type }: Choice) => type,
    serializeState: ({ context: { chart, facts } }: Node<F>) =>
      JSON.stringify([chart?.value, facts.state, model.situation?.(facts) ?? facts]),
    // Where the two part ways, the replay tells which is right.
    stopWhen: ({ context: { chart, facts } }: Node<F>) => !chart?.matches(facts.state),
    limit: MOST_EDGES,
  };
  return { pair, options };
}

/** One path for the start, and one for each step in each situation that it leads to. */
export function pathsFrom<F extends Facts>(model: Model<F>, start: Start<F>): Path<F>[] {
  const { pair, options } = sideBySide(model, start);
  // Shortest paths reach every state, but not by every edge. So each edge gets the shortest path to its source.
  const approaches = new Map(
    getShortestPaths(pair, options).map(({ state, steps: [_init, ...steps] }) => [
      options.serializeState(state),
      steps.map(({ event }) => event.step),
    ]),
  );
  const routes = adjacencyMapToArray(getAdjacencyMap(pair, options)).map(({ state, event }) => [
    ...(approaches.get(options.serializeState(state)) ?? []),
    event.step,
  ]);
  return [[], ...routes].map((steps) => pathOf(start, steps));
}

/** In the same order on every run. */
export const pathsOf = <F extends Facts>(model: Model<F>): Path<F>[] =>
  model.starts.flatMap((start) => pathsFrom(model, start));

/** What a tester does, and must then see. The first is the start. */
export const stepsOf = <F>({ start, opening, moves }: Path<F>): { action: string; result: string }[] =>
  [{ step: start, ...opening }, ...moves].map(({ step, result }) => ({ action: step.name, result }));

export const titleOf = <F>(path: Path<F>): string => path.title ?? (path.moves.at(-1)?.step ?? path.start).name;

export const linesOf = <F>(path: Path<F>): string[] =>
  stepsOf(path).map(({ action, result }, index) => `${index + 1}. ${action} → ${result}`);

/** Names the step at which a path failed, after those that led to it. */
export const failureAt = <F>(path: Path<F>, stepsDone: number, cause: unknown): Error =>
  new Error([...linesOf(path).slice(0, stepsDone + 1), cause instanceof Error ? cause.message : cause].join('\n'), {
    cause,
  });
