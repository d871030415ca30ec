import type { ComponentType } from 'react';
import type { ActorRefFrom, AnyStateMachine } from 'xstate';
import type { LoadedPage } from './machines/ports';

/** Pairs the machine exported under `name` with a view that takes its actor. */
export async function page<Name extends string, Machines extends Record<Name, AnyStateMachine>>(
  name: Name,
  machines: Promise<Machines>,
  view: Promise<{ default: ComponentType<{ actor: ActorRefFrom<NoInfer<Machines>[Name]> }> }>,
): Promise<LoadedPage> {
  const [exported, { default: component }] = await Promise.all([machines, view]);
  return { machine: exported[name], view: component };
}

export type Loader = () => Promise<LoadedPage>;
