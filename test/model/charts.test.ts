import { afterAll, expect, it } from 'vitest';
import { getStateNodes } from 'xstate/graph';
import { assertComplete, cover, tableOf, type Coverage } from '../../tools/harness/coverage';
import { chartsOf, discoverMachines, discoverModels } from '../../tools/harness/discover';
import { linesOf } from '../../tools/harness/paths';
import { messagesOf, planFrom } from '../../tools/harness/plan';
import { replay } from '../../tools/harness/replay';
import { nameOf } from '../../tools/harness/transitions';
import { WORKFLOWS } from '../../tools/paths/charts';
import { SPECIFIED } from './oracles/messages';

const charts = chartsOf(await discoverMachines());
const models = await discoverModels();
const rows: Coverage[] = [];

it.for([...charts])('%s does what its model says, and takes every transition', async ([machine, declared]) => {
  const { model, traced, ...coverage } = await cover(machine, declared, models);
  rows.push(coverage);
  assertComplete(coverage);

  const plan = await planFrom(model, traced);
  const planned = await Promise.all(plan.map((path) => replay(model, path)));
  expect(new Set(planned.flatMap(({ transitions }) => transitions)), "The tester's plan").toEqual(new Set(declared));
  if (!(machine in WORKFLOWS)) return;

  const states = getStateNodes(model.machine.root);
  const ends = states.filter(({ type }) => type === 'final').map(nameOf);
  expect(planned.flatMap((trace) => trace.states.flat())).toEqual(expect.arrayContaining(ends));
  expect(plan.flatMap(messagesOf)).toEqual(expect.arrayContaining(SPECIFIED[machine].map((text) => `"${text}"`)));
  expect(plan.filter(({ title }) => !title).map(linesOf), 'Paths that need a purpose').toEqual([]);
  expect(states.filter(({ description }) => !description).map(nameOf), 'States with no description').toEqual([]);
});

// Not console.log, which some reporters hide when every test passes.
afterAll(() => void process.stdout.write(`\n${tableOf(rows)}\n\n`));
