// Scripts that run in the page before the application does. Each is sent as text, so it can use nothing outside itself.
import type { Browser } from '../../../tools/harness/world';

export interface Controls {
  /** Moves the date, and the long timers with it. */
  advance(ms: number): void;
  /** Ends the timers that were set for at most this long. */
  expire(ms: number): void;
  reportProgress(fraction: number): void;
}

/** Replaces what the last path stored. Once for a tab, so that a reload finds what the application left. */
export function remember({ stored = {}, entry }: Browser): void {
  if (sessionStorage.getItem('opened')) return;
  sessionStorage.setItem('opened', 'yes');
  localStorage.clear();
  indexedDB.deleteDatabase('amana');
  for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, value);
  if (entry) history.replaceState(entry, '');
}

/**
 * The date, and any timer of a second or more, move only when the path says so: on a slow machine no toast goes unread,
 * and no write turns slow unasked. Pausing Playwright's clock would also stop the short timers that draw the page.
 */
export function addControls(start: number): void {
  let now = start;
  const timers = new Map<number, { delay: number; left: number; run: () => void }>();
  const [set, clear] = [window.setTimeout, window.clearTimeout];
  let lastId = 0;
  const runThose = (isDue: (timer: { delay: number; left: number }) => boolean): void => {
    for (const [id, timer] of new Map(timers)) if (isDue(timer) && timers.delete(id)) timer.run();
  };

  let upload: XMLHttpRequestUpload;
  const controls: Controls = {
    advance(ms) {
      now += ms;
      for (const timer of timers.values()) timer.left -= ms;
      runThose(({ left }) => left <= 0);
    },
    expire: (ms) => runThose(({ delay }) => delay <= ms),
    // No network can be made to stop at an exact part of a small file, so the browser's report of it is injected.
    reportProgress: (fraction) =>
      void upload.dispatchEvent(new ProgressEvent('progress', { loaded: fraction * 100, total: 100 })),
  };

  Object.assign(window, {
    controls,
    Date: new Proxy(Date, {
      construct: (real, args) => Reflect.construct(real, args.length > 0 ? args : [now]),
      get: (real, name) => (name === 'now' ? () => now : Reflect.get(real, name)),
    }),
    setTimeout(run: (...args: unknown[]) => void, delay = 0, ...args: unknown[]) {
      if (delay < 1000) return set(run, delay, ...args);
      timers.set(--lastId, { delay, left: delay, run: () => run(...args) });
      return lastId;
    },
    clearTimeout: (id: number) => timers.delete(id) || clear(id),
    XMLHttpRequest: class extends XMLHttpRequest {
      override send(body: FormData): void {
        ({ upload } = this);
        super.send(body);
      }
    },
  });
}
