// Every single wrong edit of a chart: a transition dropped or retargeted, a guard negated, an action dropped.
import { createMachine, not, type AnyStateMachine, type AnyStateNode } from 'xstate';
import { getStateNodes } from 'xstate/graph';
import { actionName, eventName, guardName } from './labels';
import { nameOf } from './transitions';

export interface Edit {
  /** Such as `editing: submit #2, negate guard fileNotSent`. */
  name: string;
  /** The edited copy of any configuration of the chart. */
  apply(machine: AnyStateMachine): AnyStateMachine;
}

type Config = Record<string, unknown>;
type Branch = { target?: string; guard?: Parameters<typeof not>[0]; actions?: unknown };
type Change = { name: string; change(state: Config): void };

const listOf = <Item>(value: unknown): Item[] => [value ?? []].flat() as Item[];

/** Functions are shared; only the structure around them is new. */
function copyOf<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copyOf(each)])) as Value;
}

/** Each place in a state's configuration that holds transitions: its event, and the object and key that hold them. */
function slotsOf(state: Config): [event: string, holder: Config, key: string][] {
  const keyed = (holder: unknown, prefix: string): [string, Config, string][] =>
    Object.keys(holder ?? {}).map((key) => [prefix + key, holder as Config, key]);
  const slots: [string, Config, string][] = [
    ...keyed(state.on, ''),
    ...keyed(state.after, 'after '),
    ['always', state, 'always'],
    ['done', state, 'onDone'],
    ...listOf<Config & { id: string }>(state.invoke).flatMap((invoke): [string, Config, string][] => [
      [`done: ${invoke.id}`, invoke, 'onDone'],
      [`error: ${invoke.id}`, invoke, 'onError'],
    ]),
  ];
  return slots.filter(([, holder, key]) => holder[key] !== undefined);
}

/** The branches of one slot, written out in full in their place so that they can be edited. */
function branchesAt(state: Config, slot: number): Branch[] {
  const [, holder = {}, key = ''] = slotsOf(state)[slot] ?? [];
  const branches = listOf<Branch | string>(holder[key]).map((each) =>
    typeof each === 'string' ? { target: each } : each,
  );
  holder[key] = branches;
  return branches;
}

/** The next state beside the right one: the slip that is easiest to make. */
function wrongTarget(source: AnyStateNode, target: string): AnyStateNode | undefined {
  const from = target.startsWith('.') ? source : (source.parent ?? source);
  const right = target.startsWith('#')
    ? source.machine.getStateNodeById(target)
    : target
        .split('.')
        .filter(Boolean)
        .reduce<AnyStateNode | undefined>((node, key) => node?.states[key], from);
  const siblings = Object.values(right?.parent?.states ?? {});
  return siblings.length > 1 && right ? siblings[(siblings.indexOf(right) + 1) % siblings.length] : undefined;
}

const droppedActions = (actions: unknown, drop: (state: Config, rest: unknown[]) => void): Change[] =>
  listOf(actions).map((action, at) => ({
    name: `drop action ${actionName(action)}`,
    change: (state) => drop(state, listOf(actions).toSpliced(at, 1)),
  }));

function changesTo(node: AnyStateNode): Change[] {
  const config = copyOf(node.config) as Config;
  const ofTransitions = slotsOf(config).flatMap(([event], slot) =>
    branchesAt(config, slot).flatMap(({ target, guard, actions }, at) => {
      const set = (state: Config, part: Branch): void => void Object.assign(branchesAt(state, slot)[at] ?? {}, part);
      const wrong = target === undefined ? undefined : wrongTarget(node, target);
      const changes: (Change | undefined)[] = [
        { name: 'drop transition', change: (state) => void branchesAt(state, slot).splice(at, 1) },
        wrong && { name: `retarget to ${nameOf(wrong)}`, change: (state) => set(state, { target: `#${wrong.id}` }) },
        guard && { name: `negate guard ${guardName(guard)}`, change: (state) => set(state, { guard: not(guard) }) },
        ...droppedActions(actions, (state, rest) => set(state, { actions: rest })),
      ];
      return changes.flatMap((each) => (each ? { ...each, name: `${eventName(event)} #${at + 1}, ${each.name}` } : []));
    }),
  );
  const ofState = ['entry', 'exit'].flatMap((when) =>
    droppedActions(config[when], (state, rest) => (state[when] = rest)).map((each) => ({
      ...each,
      name: `${when}, ${each.name}`,
    })),
  );
  return [...ofTransitions, ...ofState];
}

/** A new machine from a copy of the configuration, which `change` may edit first. */
export function rebuilt(machine: AnyStateMachine, change?: (config: Config) => void): AnyStateMachine {
  // An edit can make eventless transitions go round for ever.
  const config: Config = { ...copyOf(machine.config), options: { maxIterations: 100 } };
  change?.(config);
  return createMachine(config, machine.implementations);
}

const stateIn = (config: Config, { path }: AnyStateNode): Config =>
  path.reduce((outer, key) => (outer.states as Record<string, Config>)[key] ?? {}, config);

export const editsOf = (chart: AnyStateMachine): Edit[] =>
  [chart.root, ...getStateNodes(chart.root)].flatMap((node) =>
    changesTo(node).map(({ name }, at) => ({
      name: `${nameOf(node) || 'any state'}: ${name}`,
      // Worked out again for each configuration, since inline functions differ between them.
      apply: (machine) =>
        rebuilt(machine, (config) => changesTo(machine.getStateNodeById(node.id))[at]?.change(stateIn(config, node))),
    })),
  );
