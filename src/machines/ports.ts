import type { AnyStateMachine } from 'xstate';
import type { Api } from '../api/api';
import type { Clock } from '../domain/days';
import type { Kept } from '../domain/kept';
import type { Area, Route } from '../domain/pages';

export const STORED_KEYS = ['authToken', 'userId', 'activeMemberCode', 'activeArea', 'lastVisitedPage'] as const;
export type StoredKey = (typeof STORED_KEYS)[number];

export interface StoragePort {
  get(key: StoredKey): string | null;
  set(key: StoredKey, value: string): void;
  remove(key: StoredKey): void;
}

export interface HistoryPort {
  /** The address's path. */
  path(): string;
  /** The route of the present entry, which outlives a reload. */
  current(): Route | undefined;
  push(route: Route): void;
  replace(route: Route): void;
  /** Calls the listener on Back and Forward. */
  listen(listener: (route: Route) => void): () => void;
}

/** What one tab tells the browser's other tabs about a user's sign-in. */
export type TabNews = { userId: string | null } & ({ type: 'tab.loggedOut' } | { type: 'tab.renewed'; token: string });

export interface TabsPort {
  tell(news: TabNews): void;
  listen(listener: (news: TabNews) => void): () => void;
}

export type DeviceNews = { type: 'network.lost' | 'network.found' | 'tab.shown' };

export interface DevicePort {
  listen(listener: (news: DeviceNews) => void): () => void;
}

export interface LoadedPage {
  machine: AnyStateMachine;
  /** The page's React view, which the machines only pass along. */
  view: unknown;
}

/** Everything outside the statecharts. Tests pass fakes, so no module is mocked. */
export interface Ports {
  api: Api;
  storage: StoragePort;
  kept: Kept;
  history: HistoryPort;
  tabs: TabsPort;
  device: DevicePort;
  clock: Clock;
  loadPage(area: Area, page: string): Promise<LoadedPage>;
  /** The frame around every signed-in page. */
  loadShell(): Promise<LoadedPage>;
}
