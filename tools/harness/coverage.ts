import type { AnyStateMachine } from 'xstate';
import type { Exported } from './discover';
import type { Facts, Model } from './model';
import { pathsOf } from './paths';
import { replay, type Traced } from './replay';

export interface Coverage {
  machine: string;
  paths: number;
  declared: string[];
  taken: string[];
}

/** Replays every path of a chart's model. Rejects at the first step that goes wrong, with `taken` as far as it got. */
export async function cover(
  machine: string,
  declared: string[],
  models: Model[],
  taken = new Set<string>(),
): Promise<Coverage & { model: Model; traced: Traced<Facts>[] }> {
  const model = models.find((each) => each.machine.id === machine);
  if (!model) throw new Error(`The chart "${machine}" has no model.`);

  const paths = pathsOf(model);
  const traced: Traced<Facts>[] = [];
  for (const path of paths) {
    const trace = await replay(model, path);
    traced.push({ path, ...trace });
    for (const key of trace.transitions) taken.add(key);
  }

  const tried = new Set(paths.flatMap(({ moves }) => moves.map(({ step }) => step)));
  const idle = model.steps.find((step) => !tried.has(step));
  if (idle) throw new Error(`No path of "${machine}" has the step "${idle.name}".`);
  return { machine, paths: paths.length, declared, taken: declared.filter((key) => taken.has(key)), model, traced };
}

export function assertComplete({ declared, taken }: Coverage): void {
  const untaken = declared.filter((key) => !taken.includes(key));
  if (untaken.length > 0) throw new Error(['No path takes:', ...untaken].join('\n  '));
}

/** A machine with a model of its own is exercised by it. Any other is a configuration, and must have been started. */
export function assertExercised(exported: Exported[], models: Model[], started: Set<AnyStateMachine>): void {
  const idle = exported
    .filter(({ machine }) => !started.has(machine) && !models.some((model) => model.machine === machine))
    .map(({ name, file }) => `${name} (${file})`);
  if (idle.length > 0) throw new Error(['No test exercises:', ...idle].join('\n  '));
}

export function tableOf(rows: Coverage[]): string {
  const line = (machine: string, ...figures: (string | number)[]): string =>
    machine.padEnd(22) + figures.map((figure) => String(figure).padStart(10)).join('');
  return [
    line('machine', 'declared', 'taken', 'paths'),
    ...rows.map(({ machine, declared, taken, paths }) => line(machine, declared.length, taken.length, paths)),
  ].join('\n');
}
