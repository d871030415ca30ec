import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { getStateNodes } from 'xstate/graph';
import { tableOf } from '../harness/coverage';
import { labelOf } from '../harness/labels';
import { stepsOf, titleOf } from '../harness/paths';
import { COVERS, planOf, statesMeant } from '../harness/plan';
import { nameOf, statesOf, transitionsOf } from '../harness/transitions';
import { Misuse, oneOf, type Chart } from './charts';
import { diagramsOf } from './diagrams';
import { asJson, FORMATS, type Format } from './formats';
import { linesAbout, mutate } from './mutate';
import { measure, reportOf, untakenOf, type Result } from './report';

export interface Options {
  format?: string;
  cover?: string;
  to?: string;
  out?: string;
}

const print = (text: string): void => void process.stdout.write(text);

async function save(file: string, content: string | Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content);
  } catch (error) {
    throw new Misuse(`Could not write ${file}: ${(error as Error).message}`);
  }
  console.error(`Wrote ${file}`);
}

const wantsJson = ({ format = 'text' }: Options): boolean => oneOf('format', format, ['text', 'json']) === 'json';

export function list(charts: Chart[], options: Options): void {
  const machines = charts.map(({ name, model: { machine } }) => ({
    machine: name,
    states: statesOf(machine),
    transitions: [machine.root, ...getStateNodes(machine.root)].flatMap(transitionsOf).map((each) => ({
      from: nameOf(each.source) || 'any state',
      on: labelOf(each),
      to: each.target?.map(nameOf).join(', ') ?? null,
    })),
  }));
  if (wantsJson(options)) return print(asJson(machines));
  for (const { machine, states, transitions } of machines) {
    print(`${machine}\n  states: ${states.join(', ')}\n`);
    for (const { from, on, to } of transitions) print(`  ${from}: ${on}${to ? ` → ${to}` : ''}\n`);
    print('\n');
  }
  for (const { machine, states, transitions } of machines) {
    const [inStates, inTransitions] = [states, transitions].map(({ length }) => String(length).padStart(3));
    print(`${machine.padEnd(20)} ${inStates} states ${inTransitions} transitions\n`);
  }
  print('\nFor a test plan: npm run paths -- <machine>. For the options: npm run paths -- --help\n');
}

const AIMS = {
  transitions: ['take every transition', 'arrive by every step that leads'],
  states: ['reach every state', 'take the shortest way'],
  'simple-paths': ['walk every order of states without a repeat', 'walk every order of states that leads'],
};

export async function plan({ name, model }: Chart, options: Options): Promise<void> {
  const format = oneOf('format', options.format ?? 'text', Object.keys(FORMATS) as Format[]);
  const cover = oneOf('cover', options.cover ?? 'transitions', COVERS);
  const isKnown = options.to === undefined || statesMeant(model, options.to).length > 0;
  const to = isKnown ? options.to : oneOf(`state of ${name} named`, options.to ?? '', statesOf(model.machine));
  const paths = await planOf(model, { cover, to });
  const content = await FORMATS[format]({
    machine: name,
    aim: to ? `${AIMS[cover][1]} to ${to}` : `${AIMS[cover][0]}`,
    who: model.who ?? 'signed in',
    states: Object.fromEntries(
      getStateNodes(model.machine.root).flatMap((state) =>
        state.description ? [[nameOf(state), state.description]] : [],
      ),
    ),
    paths: paths.map((path, at) => ({ number: at + 1, title: titleOf(path), steps: stepsOf(path) })),
  });
  if (typeof content === 'string' && !options.out) print(content);
  else await save(options.out ?? `reports/${name}.xlsx`, content);
}

export async function coverage(charts: Chart[], options: Options): Promise<void> {
  const isJson = wantsJson(options);
  const measured: [Chart, Result][] = [];
  for (const chart of charts) measured.push([chart, await measure(chart)]);
  const results = measured.map(([, result]) => result);
  const counts = results.map(({ machine, declared, taken }) => ({
    machine,
    declared: declared.length,
    taken: taken.length,
  }));
  print(isJson ? asJson(counts) : `${tableOf(results)}\n`);
  for (const result of results) {
    const faults = result.failure ? [result.failure] : untakenOf(result).map((key) => `No path takes ${key}`);
    for (const fault of faults) console.error(fault);
    if (faults.length > 0) process.exitCode = 1;
  }
  await save(options.out ?? 'reports/coverage.html', await reportOf(measured));
}

export async function mutations(charts: Chart[], options: Options): Promise<void> {
  const isJson = wantsJson(options);
  const results = [];
  for (const { model } of charts) {
    const result = await mutate(model);
    results.push(result);
    if (!isJson) print(`${linesAbout(result).join('\n')}\n`);
    if (result.missed.length + result.stale.length > 0) process.exitCode = 1;
  }
  if (isJson) print(asJson(results));
}

export async function diagrams(charts: Chart[]): Promise<void> {
  for (const [file, content] of Object.entries(await diagramsOf(charts))) await save(file, content);
}
