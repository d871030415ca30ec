// Turns XState's inspection events into the workbench's observations.
import {
  Actor,
  isMachineSnapshot,
  type AnyActorLogic,
  type AnyActorRef,
  type AnyMachineSnapshot,
  type InspectionEvent,
} from 'xstate';
import type { AppEvent } from '../../../src/machines/env';
import { keyOf, statesReached } from '../../harness/transitions';
import { isMachine, NAMES } from '../charts/catalogue';
import { secondsBefore } from '../charts/wording';
import type { ActorRow, Observation } from '../state/events';

function exportedAs(actor: AnyActorRef): string | undefined {
  const logic: unknown = actor instanceof Actor && (actor as Actor<AnyActorLogic>).logic;
  return isMachine(logic) ? NAMES.get(logic) : undefined;
}

/** What its parent calls it. A page or a banner is spawned from the machine itself, and has no such name. */
const roleOf = (actor: AnyActorRef): string =>
  typeof actor.src === 'string' ? actor.src : (exportedAs(actor) ?? actor.id);

const nameOf = (actor: AnyActorRef): string =>
  exportedAs(actor) ?? (actor._parent ? `${nameOf(actor._parent)}.${roleOf(actor)}` : actor.id);

const pathOf = (actor: AnyActorRef): string[] => [
  ...(actor._parent ? pathOf(actor._parent) : []),
  actor.id === 'dialog' ? `dialog:${roleOf(actor)}` : roleOf(actor),
];

/** The machines that are running, each before its children. Promises and callbacks have no chart, and are left out. */
function treeOf(actor: AnyActorRef): AnyActorRef[] {
  const snapshot: unknown = actor.getSnapshot();
  if (!isMachineSnapshot(snapshot) || snapshot.status !== 'active') return [];
  return [actor, ...Object.values(snapshot.children as Record<string, AnyActorRef>).flatMap(treeOf)];
}

const rootOf = (actor: AnyActorRef): AnyActorRef => (actor._parent ? rootOf(actor._parent) : actor);

const leavesOf = (states: string[]): string[] =>
  states.filter((state) => !states.some((inner) => inner.startsWith(`${state}.`)));

/** States that would only pad the record: the pointer over the sidebar, the toasts' own, and the counts after each page. */
const NOISE = ['shell.sidebar.', 'toasts.', 'banner.counter.', 'inbox.closed.'];
const isNoise = (chart: string, state: string): boolean => NOISE.some((start) => `${chart}.${state}`.startsWith(start));

/** Returns the `inspect` for the root actor. */
export function watchActors(report: (observation: Observation) => void): (event: InspectionEvent) => void {
  const lastTaken = new WeakMap<AnyActorRef, string[]>();
  const rows = new WeakMap<AnyActorRef, ActorRow>();
  let running: AnyActorRef[] = [];
  let isTreeDue = false;

  function reportTree(root: AnyActorRef): void {
    const before = running;
    running = treeOf(root);
    isTreeDue = false;
    const rowsOf = (actors: AnyActorRef[]): ActorRow[] => actors.flatMap((actor) => rows.get(actor) ?? []);
    report({
      type: 'actors.changed',
      running: rowsOf(running),
      ended: rowsOf(before.filter((actor) => !running.includes(actor))),
    });
  }

  function noteSnapshot(actor: AnyActorRef, snapshot: AnyMachineSnapshot): void {
    const [path, name, chart] = [pathOf(actor), nameOf(actor), snapshot.machine.id];
    const states = statesReached(snapshot, []);
    const leaves = leavesOf(states);
    const entered = leaves.filter((state) => !rows.get(actor)?.leaves.includes(state) && !isNoise(chart, state));
    rows.set(actor, {
      path: path.join('/'),
      depth: path.length - 1,
      name,
      chart,
      states,
      leaves,
      last: lastTaken.get(actor) ?? [],
    });
    if (entered.length > 0) report({ type: 'states.entered', actor: name, states: entered });
    // A child reports before its parent has finished, so the tree is read once they all have.
    if (!isTreeDue) queueMicrotask(() => reportTree(rootOf(actor)));
    isTreeDue = true;
  }

  return (inspected) => {
    const actor = inspected.actorRef as AnyActorRef;
    if (inspected.type === '@xstate.snapshot' && isMachineSnapshot(inspected.snapshot))
      noteSnapshot(actor, inspected.snapshot);
    // An ignored event, and being stopped, are microsteps too, with no transition.
    if (inspected.type !== '@xstate.microstep' || !inspected._transitions[0]) return;

    const keys = inspected._transitions.map(keyOf);
    lastTaken.set(actor, keys);
    report({ type: 'transitions.taken', keys });

    const { machine } = inspected._transitions[0].source;
    const seconds = secondsBefore(machine, String(inspected._transitions[0].eventType)) ?? 0;
    if (seconds >= 1) report({ type: 'tester.acted', action: `Wait ${seconds} seconds` });
    const event = inspected.event as AppEvent;
    if (machine.id === 'app' && event.type === 'toast.show')
      report({ type: 'toast.shown', message: event.toast.message });
  };
}
