// Finds the path for each purpose that a model names.
import type { Facts, Model } from './model';
import { move, pathOf, type Path } from './paths';

/** Breadth first, so the path that it finds has no step that could be left out. */
function shortestThrough<F extends Facts>(model: Model<F>, title: string, names: string[]): Path<F> {
  const named = model.starts.filter(({ name }) => name === names[0]);
  const starts = named.length > 0 ? named : model.starts.filter((start) => model.canBegin?.(start) ?? true);
  const queue = starts.map((start) => ({ path: pathOf(start, []), ahead: names.slice(named.length) }));
  const seen = new Set<string>();
  for (const { path, ahead } of queue) {
    if (ahead.length === 0) return { ...path, title };
    const { facts } = path.moves.at(-1) ?? path.opening;
    const place = JSON.stringify([path.start.name, ahead.length, facts.state, model.situation?.(facts) ?? facts]);
    if (seen.has(place)) continue;
    seen.add(place);
    const earlier = path.moves.map(({ step }) => step.name);
    for (const step of model.steps) {
      const isNext = step.name === ahead[0];
      if (!step.when(facts) || model.canTake?.(step.name, facts, earlier) === false) continue;
      if (!isNext && step.worthTrying?.(facts) === false) continue;
      queue.push({ path: { ...path, moves: [...path.moves, move(step, facts)] }, ahead: ahead.slice(isNext ? 1 : 0) });
    }
  }
  throw new Error(`No path of "${model.machine.id}" has the steps of "${title}".`);
}

export const purposefulPaths = <F extends Facts>(model: Model<F>): Path<F>[] =>
  Object.entries(model.purposes ?? {}).map(([title, names]) => shortestThrough(model, title, names));
