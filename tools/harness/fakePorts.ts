import type { Api } from '../../src/api/api';
import type { Kept } from '../../src/domain/kept';
import type { Route } from '../../src/domain/pages';
import type { HistoryPort, StoragePort, StoredKey, TabNews, TabsPort } from '../../src/machines/ports';
import type { Network } from './network';

/** A port that the application listens to. `hear` tells its listeners. */
export function fakeNews<News>(): {
  listen: (listener: (news: News) => void) => () => void;
  hear: (news: News) => void;
} {
  const listeners = new Set<(news: News) => void>();
  return {
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    hear: (news) => listeners.forEach((listener) => listener(news)),
  };
}

/** Turns `api.area.method(…)` into a call named `area.method`, so a new area needs nothing here. */
export function fakeApi(network: Network): Api & { refuseToken(): void; loseServer(): void } {
  const [unauthorized, unreachable] = [fakeNews<void>(), fakeNews<void>()];
  let keys = 0;

  function call(name: string, args: unknown[]): Promise<unknown> {
    const last = args.at(-1);
    const options = last instanceof AbortSignal ? { signal: last } : last;
    return options instanceof Object && 'signal' in options
      ? network.call([name, ...args.slice(0, -1)], options as { signal: AbortSignal })
      : network.call([name, ...args]);
  }

  const area = (name: string): object =>
    new Proxy(
      {},
      {
        get:
          (_, method: string) =>
          (...args: unknown[]) =>
            call(`${name}.${method}`, args),
      },
    );

  const own = {
    newKey: () => `key-${++keys}`,
    offers: (feature: string) => network.known('offers', feature) ?? true,
    onUnauthorized: unauthorized.listen,
    onUnreachable: unreachable.listen,
    /** As when any call comes back 401. */
    refuseToken: unauthorized.hear,
    /** As when any call gets no answer. */
    loseServer: unreachable.hear,
  };
  return new Proxy(own, {
    get: (_, name): unknown => (name in own || typeof name === 'symbol' ? Reflect.get(own, name) : area(name)),
  }) as Api & typeof own;
}

export type Stored = Partial<Record<StoredKey, string>>;

export function fakeStorage(initial: Stored = {}): StoragePort & { stored: Stored } {
  const stored = { ...initial };
  return {
    stored,
    get: (key) => stored[key] ?? null,
    set(key, value) {
      stored[key] = value;
    },
    remove(key) {
      delete stored[key];
    },
  };
}

export function fakeKept(): Kept {
  const values = new Map<string, unknown>();
  const names = (start: string): string[] => [...values.keys()].filter((name) => name.startsWith(start));
  return {
    names,
    get: (name) => values.get(name),
    set: (name, value) => Promise.resolve(void values.set(name, value)),
    remove: (start) => names(start).forEach((name) => values.delete(name)),
    clear: () => values.clear(),
    refresh: () => Promise.resolve(),
  };
}

export function fakeTabs(): TabsPort & { told: TabNews[]; hear(news: TabNews): void } {
  const told: TabNews[] = [];
  return {
    /** What this tab has told the others. */
    told,
    tell: (news) => void told.push(news),
    ...fakeNews<TabNews>(),
  };
}

export function fakeHistory(path = '/', entry?: Route): HistoryPort & { entries: (Route | undefined)[]; back(): void } {
  const entries = [entry];
  const listeners = new Set<(route: Route) => void>();
  return {
    /** Up to and including the present one. */
    entries,
    path: () => path,
    current: () => entries.at(-1),
    push: (route) => void entries.push(route),
    replace: (route) => void entries.splice(-1, 1, route),
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    back() {
      entries.pop();
      const route = entries.at(-1);
      if (!route) throw new Error('Back would leave the application.');
      listeners.forEach((listener) => listener(route));
    },
  };
}
