import { afterAll, it } from 'vitest';
import { assertComplete, cover, tableOf, type Coverage } from '../../tools/harness/coverage';
import { chartsOf, discoverMachines, discoverModels } from '../../tools/harness/discover';

const charts = chartsOf(await discoverMachines());
const models = await discoverModels();
const rows: Coverage[] = [];

it.for([...charts])('%s does what its model says, and takes every transition', async ([machine, declared]) => {
  const coverage = await cover(machine, declared, models);
  rows.push(coverage);
  assertComplete(coverage);
});

// Not console.log, which some reporters hide when every test passes.
afterAll(() => void process.stdout.write(`\n${tableOf(rows)}\n\n`));
