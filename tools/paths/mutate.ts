// Shows that the models do not merely agree with their charts: each wrong edit of a chart must fail its model.
import { editsOf, rebuilt, type Edit } from '../harness/edits';
import type { Model } from '../harness/model';
import { pathsFrom } from '../harness/paths';
import { replay } from '../harness/replay';

export interface Mutation {
  machine: string;
  edits: number;
  caught: number;
  /** Not caught, each with the listed reason that it changes nothing. */
  harmless: Record<string, string>;
  /** Not caught, and not listed. */
  missed: string[];
  /** Listed as harmless, but caught or no longer possible. */
  stale: string[];
}

/** Only a failed replay counts. An untaken transition does not, since the chart alone would tell that. */
async function passes(model: Model): Promise<boolean> {
  for (const start of model.starts) {
    for (const path of pathsFrom(model, start)) {
      if (!(await replay(model, path).catch(() => false))) return false;
    }
  }
  return true;
}

const edited = (model: Model, edit: Pick<Edit, 'apply'>): Model => ({
  ...model,
  machine: edit.apply(model.machine),
  starts: model.starts.map((start) => ({ ...start, machine: start.machine && edit.apply(start.machine) })),
});

export async function mutate(model: Model): Promise<Mutation> {
  const { machine, harmless: listed = {} } = model;
  // Or every edit would seem to be caught.
  if (!(await passes(edited(model, { apply: rebuilt }))))
    throw new Error(`"${machine.id}" fails its model before any edit.`);
  const edits = editsOf(machine);
  const survivors: string[] = [];
  for (const edit of edits) if (await passes(edited(model, edit))) survivors.push(edit.name);
  return {
    machine: machine.id,
    edits: edits.length,
    caught: edits.length - survivors.length,
    harmless: Object.fromEntries(Object.entries(listed).filter(([name]) => survivors.includes(name))),
    missed: survivors.filter((name) => !(name in listed)),
    stale: Object.keys(listed).filter((name) => !survivors.includes(name)),
  };
}

export const linesAbout = ({ machine, edits, caught, harmless, missed, stale }: Mutation): string[] => [
  `${machine}: ${caught} of ${edits} edits caught`,
  ...Object.entries(harmless).map(([name, reason]) => `  changes nothing: ${name}\n    ${reason}`),
  ...missed.map((name) => `  MISSED: ${name}`),
  ...stale.map((name) => `  WRONGLY LISTED as changing nothing: ${name}`),
];
