// The ports that only a browser has.
import { pathOf, type Route } from './domain/pages';
import type { DevicePort, HistoryPort, StoragePort, TabNews, TabsPort } from './machines/ports';

/** A browser that refuses local storage still signs in, until the tab is closed. */
export function browserStorage(): StoragePort {
  const inMemory = new Map<string, string>();
  const attempt = <T>(work: (storage: Storage) => T): T | undefined => {
    try {
      return work(window.localStorage);
    } catch {
      return undefined;
    }
  };
  // Memory is asked first, so that signing in as someone else in another tab never changes who this tab acts as.
  return {
    get(key) {
      const value = inMemory.get(key) ?? attempt((storage) => storage.getItem(key)) ?? null;
      if (value !== null) inMemory.set(key, value);
      return value;
    },
    set(key, value) {
      inMemory.set(key, value);
      attempt((storage) => storage.setItem(key, value));
    },
    remove(key) {
      inMemory.delete(key);
      attempt((storage) => storage.removeItem(key));
    },
  };
}

/** Storage could not carry this news, since a tab that merely fails to restore a sign-in clears it too. */
export function browserTabs(): TabsPort {
  const channel = new BroadcastChannel('sign-in');
  return {
    tell: (news) => channel.postMessage(news),
    listen(listener) {
      const onMessage = ({ data }: MessageEvent<TabNews>): void => listener(data);
      channel.addEventListener('message', onMessage);
      return () => channel.removeEventListener('message', onMessage);
    },
  };
}

export const browserDevice: DevicePort = {
  listen(listener) {
    const stopping = new AbortController();
    const { signal } = stopping;
    window.addEventListener('offline', () => listener({ type: 'network.lost' }), { signal });
    window.addEventListener('online', () => listener({ type: 'network.found' }), { signal });
    window.addEventListener('visibilitychange', () => document.hidden || listener({ type: 'tab.shown' }), { signal });
    if (!navigator.onLine) listener({ type: 'network.lost' });
    return () => stopping.abort();
  },
};

const isRoute = (state: unknown): state is Route =>
  typeof state === 'object' && state !== null && 'page' in state && typeof state.page === 'string';

export function browserHistory(): HistoryPort {
  const { history, location } = window;
  const current = (): Route | undefined => (isRoute(history.state) ? history.state : undefined);
  return {
    path: () => location.pathname,
    current,
    push(route) {
      if (JSON.stringify(route) !== JSON.stringify(current())) history.pushState(route, '', pathOf(route));
    },
    replace: (route) => history.replaceState(route, '', pathOf(route)),
    listen(listener) {
      // A link to a section of the same page makes an entry without a route.
      const onMove = (): void => {
        const route = current();
        if (route) listener(route);
      };
      window.addEventListener('popstate', onMove);
      return () => window.removeEventListener('popstate', onMove);
    },
  };
}
