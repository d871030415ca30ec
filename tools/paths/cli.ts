import { parseArgs } from 'node:util';
import { loadCharts, Misuse, oneOf } from './charts';
import { coverage, diagrams, list, mutations, plan } from './commands';

const HELP = `Usage: npm run paths -- [machine] [options]

  (nothing)             list the machines, with their states and transitions
  <machine>             print a test plan: numbered steps, each with its expected result
    --format <format>   text, markdown, json, gherkin or xlsx
    --cover <aim>       transitions, states or simple-paths
    --to <state>        only paths that end on arriving in this state
    --out <file>        write to this file; xlsx goes to reports/<machine>.xlsx without it
  [machine] --coverage  run the model tests, count the transitions taken, and write reports/coverage.html
  [machine] --mutate    make one wrong edit of a chart at a time, and expect its model to fail
  --diagrams            redraw docs/statecharts.md

The list, --coverage and --mutate also take --format json. To pipe any output, use npm run --silent.
`;

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
const OPTIONS = {
  format: text,
  cover: text,
  to: text,
  out: text,
  coverage: flag,
  mutate: flag,
  diagrams: flag,
  help: flag,
};

function readArguments() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new Misuse(`${(error as Error).message.split('. ')[0]}.\n\n${HELP}`);
  }
}

async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  if (values.help) return void process.stdout.write(HELP);
  const tasks = (['coverage', 'mutate', 'diagrams'] as const).filter((task) => values[task]);
  if (tasks.length > 1) throw new Misuse(`Give only one of --${tasks.join(' and --')}.`);
  if (positionals.length > 1) throw new Misuse('Give one machine at a time.');

  const all = await loadCharts();
  const names = all.map(({ name }) => name);
  const wanted = positionals.map((name) => oneOf('machine', name, names));
  const one = all.find(({ name }) => wanted.includes(name));
  if (one && tasks.length === 0) return plan(one, values);
  if ((values.cover ?? values.to) !== undefined) {
    throw new Misuse('--cover and --to shape the plan of one machine: npm run paths -- <machine> --to <state>');
  }
  if (values.diagrams) return diagrams(all);
  if (values.coverage) return coverage(one ? [one] : all, values);
  if (!values.mutate) return list(all, values);
  // XState throws an edited chart's errors again from a timer, after the replay has reported them.
  process.on('uncaughtException', () => {});
  return mutations(one ? [one] : all, values);
}

// As when the output is piped to `head`.
process.stdout.on('error', () => process.exit());

await main().catch((error: unknown) => {
  console.error(error instanceof Misuse ? error.message : error);
  process.exitCode = error instanceof Misuse ? 2 : 1;
});
