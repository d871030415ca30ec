import { isMachineSnapshot, type ActorRef, type AnyEventObject, type Snapshot } from 'xstate';
import type { Api } from '../api/api';
import type { SignedIn } from '../contract/auth';
import type { Member } from '../contract/members';
import type { Clock } from '../domain/days';
import type { Route } from '../domain/pages';
import type { Toast } from './toasts';
import type { Viewer } from './viewer';

/** A user's action that would close the open page. It is held back while a write is under way. */
export type Intent =
  | { type: 'navigate'; route: Route }
  | { type: 'history.moved'; route: Route }
  | { type: 'profile.switch'; membershipCode: string }
  | { type: 'area.switch'; area: Viewer['area'] }
  | { type: 'logout' };

export type SessionNews =
  | { type: 'session.started'; viewer: Viewer }
  | { type: 'session.refreshed'; viewer: Viewer }
  | { type: 'session.ended' };

/** Actors never address each other. Each tells the root actor, which passes it on. */
export type AppEvent =
  | Intent
  | SessionNews
  | ({ type: 'login' } & SignedIn)
  | { type: 'token.renewed'; token: string }
  | { type: 'toast.show'; toast: Toast }
  | { type: 'sheet.opened' }
  | { type: 'sheet.closed' }
  | { type: 'write.started' }
  | { type: 'write.succeeded' }
  | { type: 'write.failed' }
  | { type: 'reload' };

export type Send = (event: AppEvent) => void;

/** What a page, and every machine under it, may use. */
export interface Env {
  api: Api;
  clock: Clock;
  /** Who was signed in when the page opened. Null on a public page. */
  viewer: Viewer | null;
  send: Send;
}

/** The input of every page, part and dialog. `subject` is what it is about: a page's params, a dialog's record. */
export interface Opened<Subject = unknown> {
  env: Env;
  subject: Subject;
}

/** A page, part or dialog, as its parent knows it. */
export type Child = ActorRef<Snapshot<unknown>, AnyEventObject>;

export function canTake(child: Child | undefined, type: string): boolean {
  const snapshot = child?.getSnapshot();
  return isMachineSnapshot(snapshot) && snapshot.status === 'active' && snapshot.can({ type });
}

export function signedIn({ viewer }: Env): Viewer {
  if (!viewer) throw new Error('Navigation opens this page only for someone who is signed in.');
  return viewer;
}

export function activeMember(env: Env): Member {
  const { member } = signedIn(env);
  if (!member) throw new Error('Navigation opens this page only for a member profile.');
  return member;
}
