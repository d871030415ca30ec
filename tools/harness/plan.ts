// Chooses, from all of a model's paths, the few that a tester or a browser walks.
import { adjacencyMapToArray, getAdjacencyMap } from 'xstate/graph';
import { groupBy } from '../../server/platform/base/sets';
import type { Facts, Model, Start, Step } from './model';
import { pathOf, pathsFrom, sideBySide, stepsOf, type Node, type Path } from './paths';
import { replay, type Traced } from './replay';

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
    .map((each) => ({ path: each.path, gains: [...new Set(gainsOf(each))] }));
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

/** The default plan, from paths that have been replayed already. */
export const planFrom = <F extends Facts>(model: Model<F>, traced: Traced<F>[]): Path<F>[] =>
  fewest(
    traced.filter(({ path }) => isWalkable(model, path)),
    (each) => [...actionsOf(each), ...each.transitions],
  );

/** The same paths on every run. By default they take every transition and have every step of the model. */
export async function planOf<F extends Facts>(
  model: Model<F>,
  { cover = 'transitions', to }: Aim = {},
): Promise<Path<F>[]> {
  const starts = model.starts.filter((start) => model.canBegin?.(start) ?? true);
  const candidates =
    cover === 'simple-paths'
      ? simplePathsOf(model, starts, to !== undefined)
      : starts.flatMap((start) => pathsFrom(model, start)).filter((path) => isWalkable(model, path));
  const traced: Traced<F>[] = [];
  for (const path of candidates) traced.push({ path, ...(await replay(model, path)) });

  if (to === undefined) {
    if (cover === 'simple-paths') return candidates;
    return cover === 'states' ? fewest(traced, ({ states }) => states.flat()) : planFrom(model, traced);
  }
  const arriving = traced.filter(({ states }) => states.at(-1)?.includes(to) && !states.at(-2)?.includes(to));
  if (cover === 'simple-paths') return arriving.map(({ path }) => path);
  return fewest(arriving, (each) => (cover === 'states' ? [to] : actionsOf(each).slice(-1)));
}
