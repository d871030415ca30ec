import { afterAll, expect, it } from 'vitest';
import { assertComplete, cover, tableOf, type Coverage } from '../../tools/harness/coverage';
import { chartsOf, discoverMachines, discoverModels } from '../../tools/harness/discover';
import { planFrom } from '../../tools/harness/plan';
import { replay } from '../../tools/harness/replay';

const charts = chartsOf(await discoverMachines());
const models = await discoverModels();
const rows: Coverage[] = [];

it.for([...charts])('%s does what its model says, and takes every transition', async ([machine, declared]) => {
  const { model, traced, ...coverage } = await cover(machine, declared, models);
  rows.push(coverage);
  assertComplete(coverage);

  const planned = await Promise.all(planFrom(model, traced).map((path) => replay(model, path)));
  expect(new Set(planned.flatMap(({ transitions }) => transitions)), "The tester's plan").toEqual(new Set(declared));
});

// Not console.log, which some reporters hide when every test passes.
afterAll(() => void process.stdout.write(`\n${tableOf(rows)}\n\n`));
