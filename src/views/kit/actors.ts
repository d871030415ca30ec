import { useSelector } from '@xstate/react';
import { createContext, use } from 'react';
import type { ActorRefFrom, AnyActorRef, SnapshotFrom } from 'xstate';
import type { PageName, PageParams } from '../../domain/pages';
import type { app } from '../../machines/app';
import type { Viewer } from '../../machines/viewer';

export type AppActor = ActorRefFrom<typeof app>;

/** The props of every view: the actor whose state it renders. */
export interface ViewOf<Machine> {
  actor: ActorRefFrom<Machine>;
}

export const AppContext = createContext<AppActor | null>(null);
export const ViewerContext = createContext<Viewer | null>(null);
/** How much more of the window's width than usual the sidebar takes, in rem. */
export const TakenWidth = createContext(0);

export const useSnapshot = <Actor extends AnyActorRef>(actor: Actor): SnapshotFrom<Actor> =>
  useSelector(actor, (snapshot) => snapshot) as SnapshotFrom<Actor>;

export function useApp(): AppActor {
  const actor = use(AppContext);
  if (!actor) throw new Error('A view is rendered inside App.');
  return actor;
}

export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error('This view is rendered only for someone who is signed in.');
  return viewer;
}

export function useNavigate(): (page: PageName, params?: PageParams) => void {
  const actor = useApp();
  return (page, params) => actor.send({ type: 'navigate', route: { page, params } });
}
