// Every machine that the app can run, and the charts that they share.
import { StateMachine, type AnyStateMachine, type AnyTransitionDefinition } from 'xstate';
import { getStateNodes } from 'xstate/graph';
import { keyOf, transitionsOf } from '../../harness/transitions';

export interface Chart {
  id: string;
  machine: AnyStateMachine;
  transitions: Map<string, AnyTransitionDefinition>;
}

// A lifecycle is asked and never run, so no tester could take its transitions.
const modules = import.meta.glob<Record<string, unknown>>(['../../../src/machines/**/*.ts', '!**/lifecycles/**'], {
  eager: true,
});

export const isMachine = (value: unknown): value is AnyStateMachine => value instanceof StateMachine;

/** The name under which each machine is exported. It tells apart the many that share a chart of the kit. */
export const NAMES = new Map<AnyStateMachine, string>();
for (const [name, value] of Object.values(modules).flatMap((exports) => Object.entries(exports))) {
  if (isMachine(value)) NAMES.set(value, name);
}

function chartOf(machine: AnyStateMachine): Chart {
  const transitions = [machine.root, ...getStateNodes(machine.root)].flatMap(transitionsOf);
  return { id: machine.id, machine, transitions: new Map(transitions.map((each) => [keyOf(each), each])) };
}

const BY_NAME = new Map([...NAMES].map(([machine, name]) => [name, chartOf(machine)]));
const widestLast = [...BY_NAME.values()].sort((a, b) => a.transitions.size - b.transitions.size);

/** One for each chart. Screens differ in their tabs, so the one with the most stands for them all. */
export const CHARTS: Chart[] = [...new Map(widestLast.map((chart) => [chart.id, chart])).values()].sort((a, b) =>
  a.id.localeCompare(b.id),
);

/** The chart as the machine of this name has it. */
export const chartFor = (id: string | undefined, name = ''): Chart | undefined =>
  BY_NAME.get(name) ?? CHARTS.find((chart) => chart.id === id);

/** Where a chart's actors run, such as `staffLoans › decide`. Without a parent that names one, its own exports. */
export function homesOf({ id }: Chart): string[] {
  const asChild = [...NAMES].flatMap(([parent, name]) =>
    Object.entries(parent.implementations.actors).flatMap(([role, child]) =>
      isMachine(child) && child.id === id ? [`${name} › ${role}`] : [],
    ),
  );
  return asChild.length > 0 ? asChild : [...NAMES].flatMap(([machine, name]) => (machine.id === id ? [name] : []));
}
