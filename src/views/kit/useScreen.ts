import type { ActorRefFrom, AnyActorRef, AnyMachineSnapshot, SnapshotFrom } from 'xstate';
import type { Open } from '../../machines/kit/screen';
import { useSnapshot, useViewer } from './actors';

/** What a button does when pressed. Nothing, where the screen would not take its event. */
export type Offer = (event: Open) => (() => void) | undefined;

interface Shown<Parts, Tab> {
  /** A tab's own parts are there only while it is open. */
  parts: { [Name in keyof Parts]: ActorRefFrom<Parts[Name]> };
  tab: Tab;
  /** The props of `Tabs`, with the tabs that this viewer may open. */
  tabbing: { tabs: { value: Tab; label: Tab }[]; value: Tab; onChange: (tab: Tab) => void };
  offer: Offer;
}

type Screen<Snapshot> = Snapshot extends { context: infer Context }
  ? Context extends { config: { parts: infer Parts; tabs: (infer Tab)[] } }
    ? Context & Shown<Parts, Tab>
    : never
  : never;

export type TabOf<Machine> = Screen<SnapshotFrom<Machine>> extends { tab: infer Tab } ? Tab : never;

export function useOffer(screen: AnyActorRef): Offer {
  // What a screen offers depends on the viewer, who is fetched again after each write.
  useViewer();
  const snapshot = useSnapshot(screen) as AnyMachineSnapshot;
  return (event) => (snapshot.can(event) ? () => screen.send(event) : undefined);
}

export function useScreen<Actor extends AnyActorRef>(actor: Actor): Screen<SnapshotFrom<Actor>> {
  const offer = useOffer(actor);
  const snapshot = useSnapshot(actor) as AnyMachineSnapshot;
  const context = snapshot.context as { config: { tabs: string[] } };
  const tab = context.config.tabs.find((each) => snapshot.matches({ shown: { tab: each } })) ?? '';
  const selecting = (chosen: string) => ({ type: 'tab.select', tab: chosen });
  const shown: Shown<object, string> = {
    parts: snapshot.children as object,
    tab,
    tabbing: {
      tabs: context.config.tabs
        .filter((each) => snapshot.can(selecting(each)))
        .map((value) => ({ value, label: value })),
      value: tab,
      onChange: (chosen) => actor.send(selecting(chosen)),
    },
    offer,
  };
  return { ...context, ...shown } as Screen<SnapshotFrom<Actor>>;
}
