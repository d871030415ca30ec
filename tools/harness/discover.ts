import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { StateMachine, type AnyStateMachine } from 'xstate';
import type { Model } from './model';
import { declaredBy } from './transitions';

const MACHINES = join(import.meta.dirname, '../../src/machines');
const MODELS = join(import.meta.dirname, '../../test/model/models');

export interface Exported {
  name: string;
  file: string;
  machine: AnyStateMachine;
}

export async function importAll(folder: string): Promise<{ file: string; exports: Record<string, unknown> }[]> {
  const files = (await readdir(folder, { recursive: true })).filter((file) => file.endsWith('.ts')).sort();
  const modules = [];
  for (const file of files)
    modules.push({ file, exports: (await import(pathToFileURL(join(folder, file)).href)) as Record<string, unknown> });
  return modules;
}

/** The `id`, or default `id`, given to each `createMachine`. Nothing where it is not the first key and a plain text. */
const chartIdsIn = (source: string): (string | undefined)[] =>
  [...source.matchAll(/createMachine\((?:\{\s*id:[^'\n]*'([^']+)')?/g)].map(([, id]) => id);

/** Every exported machine. A kit's chart is found through its configurations, which keep its id or give their own. */
export async function discoverMachines(folder = MACHINES): Promise<Exported[]> {
  const modules = await importAll(folder);
  const found = modules.flatMap(({ file, exports }) =>
    Object.entries(exports).flatMap(([name, machine]) =>
      machine instanceof StateMachine ? [{ name, file, machine }] : [],
    ),
  );

  const defined = new Map<string, string>();
  for (const { file } of modules) {
    for (const id of chartIdsIn(await readFile(join(folder, file), 'utf8'))) {
      if (!id || !found.some(({ machine }) => machine.id === id)) {
        throw new Error(`${file} creates a chart that no module exports. Give it an id, and export or configure it.`);
      }
      if (defined.has(id)) throw new Error(`${file} and ${defined.get(id)} both create a chart "${id}".`);
      defined.set(id, file);
    }
  }

  // Two configurations under a name of their own would pass on one model, which ran only one of them.
  for (const { name, machine } of found.filter((each) => !defined.has(each.machine.id))) {
    const twin = found.find((each) => each.machine.id === machine.id && each.machine !== machine);
    if (twin) throw new Error(`${name} and ${twin.name} are both named "${machine.id}".`);
  }
  return found;
}

/** The transitions that each chart declares, in any of its configurations. */
export function chartsOf(exported: Exported[]): Map<string, string[]> {
  const charts = new Map<string, string[]>();
  for (const { machine } of exported) {
    charts.set(machine.id, [...new Set([...(charts.get(machine.id) ?? []), ...declaredBy(machine)])]);
  }
  return charts;
}

export const discoverModels = async (folder = MODELS): Promise<Model[]> =>
  (await importAll(folder)).map(({ file, exports }) => {
    if (!exports.model) throw new Error(`${file} exports no "model".`);
    return exports.model as Model;
  });
