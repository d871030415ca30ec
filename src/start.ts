import { createActor, type InspectionEvent } from 'xstate';
import { createApi } from './api/api';
import { browserDevice, browserHistory, browserStorage, browserTabs } from './browser';
import { browserKept } from './kept';
import { app, chartWithUnsavedWork } from './machines/app';
import { hasDialog } from './machines/navigation';
import type { Ports } from './machines/ports';
import { loadPage, loadShell, loadSignedIn } from './pages';
import { installWorker, reloadingOnSecondFailure, watchForUpgrade } from './upgrades';
import type { AppActor } from './views/kit/actors';

/** Starts the root actor on the browser's ports. Only the workbench passes `inspect`. */
export function start(inspect?: (event: InspectionEvent) => void): AppActor {
  const host = String(import.meta.env.VITE_API_URL ?? '').replace(/(\/v1)?\/*$/, '');
  const storage = browserStorage();
  const kept = browserKept(() => storage.get('userId'));
  const token = (): string | null => storage.get('authToken');

  function hasWorkToLose(): boolean {
    const snapshot = actor.getSnapshot();
    return snapshot.matches({ writes: 'waiting' }) || chartWithUnsavedWork(snapshot.context) !== undefined;
  }
  const pageChanges = watchForUpgrade(() => !hasWorkToLose() && !hasDialog(actor.getSnapshot().context.navigation));

  const ports: Ports = {
    api: createApi({ baseUrl: `${host}/v1`, token, kept, isOffline: () => !navigator.onLine }),
    storage,
    kept,
    history: browserHistory(),
    tabs: browserTabs(),
    device: browserDevice,
    clock: { now: () => new Date() },
    loadPage: reloadingOnSecondFailure((area, page) => {
      pageChanges();
      return loadPage(area, page);
    }),
    loadShell: reloadingOnSecondFailure(() => loadShell().finally(installWorker)),
  };
  // Alongside the request that restores the session. If it fails, opening the page says so.
  if (token()) loadSignedIn().catch(() => undefined);
  const actor = createActor(app, { systemId: 'app', input: ports, inspect }).start();

  // Closing the tab is the one way out that the root actor cannot hold back, so the browser asks first.
  window.addEventListener('beforeunload', (event) => hasWorkToLose() && event.preventDefault());
  return actor;
}
