// Chooses, from all of a model's paths, the few that a tester or a browser walks.
import { adjacencyMapToArray, getAdjacencyMap } from 'xstate/graph';
import { groupBy } from '../../server/platform/base/sets';
import type { Facts, Model, Start, Step } from './model';
import { pathOf, pathsFrom, sideBySide, stepsOf, type Node, type Path } from './paths';
import { purposefulPaths } from './purposes';
import { replay, type Traced } from './replay';
import { statesOf } from './transitions';

export const COVERS = ['transitions', 'states', 'simple-paths'] as const;

export interface Aim {
  cover?: (typeof COVERS)[number];
  /** Keeps only paths that end on arriving in this state. */
  to?: string;
}

type Edge<F> = { state: Node<F>; event: { step: Step<F> }; nextState: Node<F> };

function isWalkable<F extends Facts>(model: Model<F>, { start, moves }: Path<F>): boolean {
  if (model.canBegin?.(start) === false) return false;
  const names = moves.map(({ step }) => step.name);
  return moves.every(({ step, before }, at) => model.canTake?.(step.name, before, names.slice(0, at)) ?? true);
}

/**
 * The shortest path for each order in which states can follow one another without one coming twice. A step that stays
 * in its state is no return to it, and is taken where the way on needs it, as attaching a proof is.
 */
function simplePathsFrom<F extends Facts>(model: Model<F>, start: Start<F>): Map<string, Path<F>> {
  const { pair, options } = sideBySide(model, start);
  const edges = adjacencyMapToArray(getAdjacencyMap(pair, options)) as Edge<F>[];
  const leaving = groupBy(edges, ({ state }) => options.serializeState(state));
  const stateAt = ({ context }: Node<F>): string => JSON.stringify(context.chart?.value);
  const queue = edges
    .slice(0, 1)
    .map(({ state }) => ({ key: options.serializeState(state), order: [stateAt(state)], steps: [] as Step<F>[] }));
  const seen = new Set<string>();
  const paths = new Map<string, Path<F>>();
  for (const { key, order, steps } of queue) {
    const path = pathOf(start, steps);
    if (seen.has(key + order.join()) || !isWalkable(model, path)) continue;
    seen.add(key + order.join());
    if (!paths.has(order.join())) paths.set(order.join(), path);
    for (const { event, nextState } of leaving.get(key) ?? []) {
      const next = stateAt(nextState);
      const stays = next === order.at(-1);
      if (!stays && order.includes(next)) continue;
      const onward = { order: stays ? order : [...order, next], steps: [...steps, event.step] };
      queue.push({ key: options.serializeState(nextState), ...onward });
    }
  }
  return paths;
}

function simplePathsOf<F extends Facts>(model: Model<F>, starts: Start<F>[], keepsPrefixes: boolean): Path<F>[] {
  const byOrder = new Map<string, Path<F>>();
  for (const [order, path] of starts.flatMap((start) => [...simplePathsFrom(model, start)])) {
    if (!byOrder.has(order)) byOrder.set(order, path);
  }
  const orders = [...byOrder.keys()];
  const goesOn = (order: string): boolean => orders.some((other) => other.startsWith(`${order},`));
  return [...byOrder].flatMap(([order, path]) => (keepsPrefixes || !goesOn(order) ? [path] : []));
}

/** Greedy: each path is the one that adds most, and of those the shortest. */
function fewest<F>(traced: Traced<F>[], gainsOf: (each: Traced<F>) => string[]): Path<F>[] {
  let left = traced
    .toSorted((a, b) => a.path.moves.length - b.path.moves.length)
    .map((each) => ({ path: each.path, gains: [...new Set(gainsOf(each))] }))
    .filter(({ gains }) => gains.length > 0);
  const chosen: Path<F>[] = [];
  while (left.length > 0) {
    const best = left.reduce((a, b) => (b.gains.length > a.gains.length ? b : a));
    chosen.push(best.path);
    left = left
      .map(({ path, gains }) => ({ path, gains: gains.filter((gain) => !best.gains.includes(gain)) }))
      .filter(({ gains }) => gains.length > 0);
  }
  return chosen;
}

const actionsOf = <F>({ path }: Traced<F>): string[] => stepsOf(path).map(({ action }) => action);

/** What the screen says along the way. A model quotes each message. */
export const messagesOf = <F>(path: Path<F>): string[] =>
  stepsOf(path).flatMap(({ result }) => result.match(/"[^"]+"/g) ?? []);

const shownBy = <F>(each: Traced<F>): string[] => [...actionsOf(each), ...each.transitions, ...messagesOf(each.path)];

async function traceAll<F extends Facts>(model: Model<F>, paths: Path<F>[]): Promise<Traced<F>[]> {
  const traced: Traced<F>[] = [];
  for (const path of paths) traced.push({ path, ...(await replay(model, path)) });
  return traced;
}

/** The default plan: a path for each of the model's purposes, then the fewest of `traced` that show what those leave out. */
export async function planFrom<F extends Facts>(model: Model<F>, traced: Traced<F>[]): Promise<Path<F>[]> {
  const purposeful = purposefulPaths(model);
  const shown = new Set((await traceAll(model, purposeful)).flatMap(shownBy));
  const walkable = traced.filter(({ path }) => isWalkable(model, path));
  return [...purposeful, ...fewest(walkable, (each) => shownBy(each).filter((gain) => !shown.has(gain)))];
}

/** The states that `--to` means by a name: the whole of one's name, or the end of it. */
export function statesMeant<F extends Facts>(model: Model<F>, name: string): string[] {
  const states = statesOf(model.machine);
  if (states.includes(name)) return [name];
  const former = Object.entries(model.formerStates ?? {}).find(([each]) => each === name)?.[1];
  return former ?? states.filter((state) => state.endsWith(`.${name}`));
}

/** The same paths on every run. By default they have every transition, and every step and message of the model. */
export async function planOf<F extends Facts>(
  model: Model<F>,
  { cover = 'transitions', to }: Aim = {},
): Promise<Path<F>[]> {
  const starts = model.starts.filter((start) => model.canBegin?.(start) ?? true);
  const candidates =
    cover === 'simple-paths'
      ? simplePathsOf(model, starts, to !== undefined)
      : starts.flatMap((start) => pathsFrom(model, start)).filter((path) => isWalkable(model, path));
  const traced = await traceAll(model, candidates);

  if (to === undefined) {
    if (cover === 'simple-paths') return candidates;
    return cover === 'states' ? fewest(traced, ({ states }) => states.flat()) : planFrom(model, traced);
  }
  const aims = statesMeant(model, to);
  const isThere = (states: string[] = []): boolean => aims.some((each) => states.includes(each));
  const arriving = traced.filter(({ states }) => isThere(states.at(-1)) && !isThere(states.at(-2)));
  if (cover === 'simple-paths') return arriving.map(({ path }) => path);
  return fewest(arriving, (each) => (cover === 'states' ? [to] : actionsOf(each).slice(-1)));
}
