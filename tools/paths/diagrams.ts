import { WORKFLOWS, type Chart } from './charts';
import { draw, LEGEND } from './drawing';

/** docs/statecharts.md and its pictures, each by its path from the project's root. */
export async function diagramsOf(charts: Chart[]): Promise<Record<string, string>> {
  const workflows = charts.filter(({ name }) => name in WORKFLOWS);
  const page = [
    '# Statecharts',
    '`npm run paths -- --diagrams` draws these from the machines, and `npm test` fails when they are out of date.',
    LEGEND,
    ...workflows.flatMap(({ name }) => [
      `## ${name}`,
      `${WORKFLOWS[name]} For its test plan, run \`npm run paths -- ${name}\`.`,
      `![The ${name} statechart](statecharts/${name}.svg)`,
    ]),
  ];
  const files: Record<string, string> = { 'docs/statecharts.md': `${page.join('\n\n')}\n` };
  for (const { name, model } of workflows) files[`docs/statecharts/${name}.svg`] = await draw(model.machine);
  return files;
}
