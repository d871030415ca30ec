import { setImmediate } from 'node:timers/promises';
import { createActor, SimulatedClock } from 'xstate';
import type { Actor, AnyActorRef, AnyStateMachine, AnyTransitionDefinition, Snapshot } from 'xstate';
import type { Route } from '../../src/domain/pages';
import type { Env } from '../../src/machines/env';
import type { LoadedPage } from '../../src/machines/ports';
import type { Viewer } from '../../src/machines/viewer';
import { fakeApi, fakeHistory, fakeStorage, type Stored } from './fakePorts';
import { createNetwork } from './network';

/** Where the fake clock starts. */
export const NOW = new Date('2026-03-15T09:00:00Z');

/** What the browser holds when the application opens. */
export interface Browser {
  stored?: Stored;
  path?: string;
  entry?: Route;
}

/** Everything around an actor: fake ports, a clock that moves only when told, and a record of what happened. */
export function createWorld({ stored, path, entry }: Browser = {}) {
  const network = createNetwork();
  const timers = new SimulatedClock();
  const ports = {
    api: fakeApi(network),
    storage: fakeStorage(stored),
    history: fakeHistory(path, entry),
    clock: { now: () => new Date(NOW.getTime() + timers.now()) },
    loadPage: (area: string, page: string) => network.call<LoadedPage>(['loadPage', area, page]),
  };
  const told: unknown[] = [];
  const send = (event: unknown): void => void told.push(event);
  const actors: AnyActorRef[] = [];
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
    env: (viewer: Viewer | null = null): Env => ({ api: ports.api, clock: ports.clock, viewer, send }),
    /** The actors that have not stopped, children included. */
    running: (): AnyActorRef[] =>
      actors.filter((actor) => (actor.getSnapshot() as Snapshot<unknown>).status === 'active'),
    start: <Machine extends AnyStateMachine>(machine: Machine, input?: unknown): Actor<Machine> =>
      createActor<AnyStateMachine>(machine, {
        input,
        clock: timers,
        inspect(event) {
          if (event.type === '@xstate.actor') actors.push(event.actorRef as AnyActorRef);
          if (event.type === '@xstate.microstep') taken.push(...event._transitions);
        },
      }).start() as Actor<Machine>,
  };
}

export type World = ReturnType<typeof createWorld>;

/** Lets every promise that can settle do so. */
export const settle = (): Promise<void> => setImmediate();
