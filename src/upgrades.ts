// How an open tab gets a new release, and a script that failed to load.

/** Changing page asks about a new release at most this often. */
const CHECK_EVERY = 5 * 60_000;

/**
 * Watches for a new release, and gives the function to call when the page changes. The tab reloads then, since no write
 * or unsaved work can be open. While `isIdle`, it also reloads when a script is missing or the tab is looked at again.
 */
export function watchForUpgrade(isIdle: () => boolean): () => void {
  const running = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
  let [isUpgraded, checkedAt] = [false, Date.now()];

  // The new first page names other scripts than this tab's. A carrier's page names none of ours.
  async function check(): Promise<void> {
    checkedAt = Date.now();
    const page = await fetch('/', { cache: 'no-store' })
      .then((response) => response.text())
      .catch(() => '');
    isUpgraded ||= page.includes('data-signed-in') && !page.includes(running);
  }
  const reloadIfIdle = (): void => void check().then(() => isUpgraded && isIdle() && location.reload());

  window.addEventListener('vite:preloadError', reloadIfIdle);
  window.addEventListener('visibilitychange', () => document.hidden || reloadIfIdle());
  return () => {
    if (isUpgraded) location.reload();
    else if (Date.now() - checkedAt > CHECK_EVERY) void check();
  };
}

/** A browser remembers a script that failed to load, and only a reload makes it ask again. */
export function reloadingOnSecondFailure<Args extends string[], Result>(
  load: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  const failed = new Set<string>();
  return async (...args) => {
    try {
      return await load(...args);
    } catch (error) {
      if (failed.has(args.join()) && navigator.onLine) location.reload();
      failed.add(args.join());
      throw error;
    }
  };
}

/** After a pause, so that its downloads do not hold up the first screen. A page without HTTPS has no worker. */
export function installWorker(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  setTimeout(() => void navigator.serviceWorker.register('/worker.js').catch(() => undefined), 3000);
}
