import { enqueueActions, isMachineSnapshot } from 'xstate';
import type { ActorRef, AnyActorRef, AnyEventObject, EventObject, MachineContext, Snapshot } from 'xstate';
import type { Api } from '../api/api';
import type { SignedIn } from '../contract/auth';
import type { Member } from '../contract/members';
import type { Clock } from '../domain/days';
import type { Kept } from '../domain/kept';
import type { Route } from '../domain/pages';
import { can, type Permission } from '../domain/permissions';
import type { Open } from './kit/screen';
import type { Toast } from './toasts';
import type { Viewer } from './viewer';

/** A user's action that would close the open page. A write or unsaved work holds it back. */
export type Intent =
  // `opens` is sent to the page once it has started. Unlike the route, it is not kept for a reload or for Back.
  | { type: 'navigate'; route: Route; opens?: Open }
  | { type: 'history.moved'; route: Route }
  | { type: 'profile.switch'; membershipCode: string }
  | { type: 'area.switch'; area: Viewer['area'] }
  | { type: 'logout' };

export type SessionNews = { type: 'session.started' | 'session.refreshed'; viewer: Viewer } | { type: 'session.ended' };

/** What any actor may tell the root actor, which passes it on. */
export type AppEvent =
  | Intent
  | SessionNews
  | ({ type: 'login' } & SignedIn)
  | { type: 'token.renewed'; token: string }
  | { type: 'toast.show'; toast: Toast }
  | { type: 'overlay.opened' | 'overlay.closed' | 'write.started' | 'write.succeeded' | 'write.failed' | 'reload' }
  | { type: 'network.returned' }
  | { type: 'discard.ask' | 'discard.confirm' | 'discard.cancel' };

/** Events for the root actor, in order. A falsy one is left out. It is also the `output` of a dialog or a page. */
export type News = AppEvent | false | '' | undefined | News[];

export const listOf = (news: News): AppEvent[] => (Array.isArray(news) ? news.flatMap(listOf) : news ? [news] : []);

/** An action that sends to the root actor, whose `systemId` is `app`. */
export const tellApp = <Context extends MachineContext, Event extends EventObject, Params extends {} | undefined>(
  news: AppEvent | ((args: { context: Context; event: Event }, params: Params) => News),
) =>
  enqueueActions<Context, Event, Params, Event, never, never, never, never, never>((args, params) => {
    const events = listOf(typeof news === 'function' ? news(args, params) : news);
    for (const event of events) args.enqueue.sendTo(args.system.get('app') as Child, event);
  });

export const toast = (kind: Toast['kind'], message: string | false | undefined, more?: Partial<Toast>): News =>
  message && { type: 'toast.show', toast: { kind, message, ...more } };

/** The start of an `invoke` that gives its actor the whole context. */
export const invoking = <const Name extends string>(src: Name, id: string = src) =>
  ({ id, src, input: <Context>({ context }: { context: Context }): Context => context }) as const;

/** As an action's `params`: what the invoked actor gave. */
export const output = <Output>({ event }: { event: { output: Output } }): Output => event.output;

/** The `output` of a final state, or of a dialog or page that has ended. */
export const newsIn = ({ event }: { event: EventObject & { output?: unknown } }): News[] => [event.output as News];

export const errorIn = (event: EventObject): unknown => ('error' in event ? event.error : undefined);

/** What a page, and every machine under it, may use. */
export interface Env {
  api: Api;
  clock: Clock;
  kept: Kept;
  /** The open page's name. The shell has none. */
  page?: string;
  /** Null on a public page. */
  readonly viewer: Viewer | null;
}

/** The input of every page, part and dialog. `subject` is what it is about: a page's params, a dialog's record. */
export interface Opened<Subject = unknown> {
  env: Env;
  subject: Subject;
}

/** A page, part or dialog, as its parent knows it. */
export type Child = ActorRef<Snapshot<unknown>, AnyEventObject>;

/** This actor or one under it, if it holds unsaved work. A chart says so by accepting `discard`. */
export function unsavedIn(actor: AnyActorRef): Child | undefined {
  const snapshot: unknown = actor.getSnapshot();
  if (!isMachineSnapshot(snapshot) || snapshot.status !== 'active') return undefined;
  const children = Object.values(snapshot.children as Record<string, Child>);
  return snapshot.can({ type: 'discard' }) ? (actor as Child) : children.map(unsavedIn).find(Boolean);
}

export function signedIn({ viewer }: Env): Viewer {
  if (!viewer) throw new Error('Navigation opens this page only for someone who is signed in.');
  return viewer;
}

export const holds = (env: Env, permission: Permission): boolean => can(signedIn(env).user, permission);

export function activeMember(env: Env): Member {
  const { member } = signedIn(env);
  if (!member) throw new Error('Navigation opens this page only for a member profile.');
  return member;
}
