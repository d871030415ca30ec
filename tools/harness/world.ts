import { setImmediate } from 'node:timers/promises';
import { createActor, setup, SimulatedClock } from 'xstate';
import type { Actor, AnyActorRef, AnyStateMachine, AnyTransitionDefinition, Snapshot } from 'xstate';
import { keep } from '../../src/domain/kept';
import type { Route } from '../../src/domain/pages';
import { listOf, type Env, type News } from '../../src/machines/env';
import type { DeviceNews, LoadedPage } from '../../src/machines/ports';
import type { Viewer } from '../../src/machines/viewer';
import { fakeApi, fakeHistory, fakeKept, fakeNews, fakeStorage, fakeTabs, type Stored } from './fakePorts';
import { createNetwork } from './network';

/** Where the fake clock starts. */
export const NOW = new Date('2026-03-15T09:00:00Z');

/** What the browser holds when the application opens. */
export interface Browser {
  stored?: Stored;
  path?: string;
  entry?: Route;
  /** What the device has kept, by name. */
  kept?: Record<string, object>;
}

interface Tested {
  machine: AnyStateMachine;
  input: unknown;
  send: (event: unknown) => void;
}

/** Records what its child tells it, and the child's `output`, which a real parent would pass on. */
const listener = setup({ types: {} as { input: Tested; context: Pick<Tested, 'send'> } }).createMachine({
  id: 'listener',
  context({ input: { machine, input, send }, spawn }) {
    spawn(machine, { id: 'tested', input } as never);
    return { send };
  },
  on: {
    'xstate.error.actor.tested': {},
    'xstate.done.actor.tested': {
      actions: ({ context, event }) => listOf(event['output'] as News).forEach(context.send),
    },
    '*': { actions: ({ context, event }) => context.send(event) },
  },
});

/** Everything around an actor: fake ports, a clock that moves only when told, and a record of what happened. */
export function createWorld({ stored, path, entry, kept = {} }: Browser = {}) {
  const network = createNetwork();
  const timers = new SimulatedClock();
  const ports = {
    api: fakeApi(network),
    storage: fakeStorage(stored),
    kept: fakeKept(),
    history: fakeHistory(path, entry),
    tabs: fakeTabs(),
    device: fakeNews<DeviceNews>(),
    clock: { now: () => new Date(NOW.getTime() + timers.now()) },
    loadPage: (area: string, page: string) => network.call<LoadedPage>(['loadPage', area, page]),
    loadShell: () => network.call<LoadedPage>(['loadShell']),
  };
  for (const [name, value] of Object.entries(kept)) void keep(ports.kept, name, value);
  const told: unknown[] = [];
  const send = (event: unknown): void => void told.push(event);
  const actors: AnyActorRef[] = [];
  let root: Actor<AnyStateMachine> | undefined;
  const taken: AnyTransitionDefinition[] = [];

  return {
    network,
    timers,
    ports,
    /** What would have gone to the root actor. */
    told,
    send,
    /** Every transition that any actor has taken. */
    taken,
    env: (viewer: Viewer | null = null): Env => ({ api: ports.api, clock: ports.clock, kept: ports.kept, viewer }),
    /** The actors that have not stopped, children included. */
    running: (): AnyActorRef[] =>
      actors.filter((actor) => (actor.getSnapshot() as Snapshot<unknown>).status === 'active'),
    /** Any machine but the root actor's runs under a stand-in for that actor. */
    start<Machine extends AnyStateMachine>(machine: Machine, input?: unknown): Actor<Machine> {
      const isRoot = machine.id === 'app';
      root = createActor<AnyStateMachine>(isRoot ? machine : listener, {
        systemId: 'app',
        input: isRoot ? input : { machine, input, send },
        clock: timers,
        inspect(event) {
          if (event.type === '@xstate.actor') actors.push(event.actorRef as AnyActorRef);
          if (event.type === '@xstate.microstep') taken.push(...event._transitions);
        },
      }).start();
      const { children } = root.getSnapshot() as { children: Record<string, unknown> };
      return (isRoot ? root : children['tested']) as Actor<Machine>;
    },
    stop: (): void => void root?.stop(),
  };
}

export type World = ReturnType<typeof createWorld>;

/** Lets every promise that can settle do so. */
export const settle = (): Promise<void> => setImmediate();
