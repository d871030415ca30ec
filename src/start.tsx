import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createActor, type InspectionEvent } from 'xstate';
import { createApi } from './api/api';
import {
  browserDevice,
  browserHistory,
  browserStorage,
  browserTabs,
  reloadingOnSecondFailure,
  reloadWhenUpgraded,
} from './browser';
import { app, chartWithUnsavedWork } from './machines/app';
import type { Ports } from './machines/ports';
import { loadPage, loadShell, loadSignedIn } from './pages';
import { App } from './views/App';
import './views/kit/fonts.css';

/** Starts the root actor on the browser's ports, and draws it. Only the workbench passes `inspect`. */
export function start(inspect?: (event: InspectionEvent) => void): void {
  const host = String(import.meta.env.VITE_API_URL ?? '').replace(/(\/v1)?\/*$/, '');
  const storage = browserStorage();

  const ports: Ports = {
    api: createApi({ baseUrl: `${host}/v1`, token: () => storage.get('authToken') }),
    storage,
    history: browserHistory(),
    tabs: browserTabs(),
    device: browserDevice,
    clock: { now: () => new Date() },
    loadPage: reloadingOnSecondFailure(loadPage),
    loadShell: reloadingOnSecondFailure(loadShell),
  };
  reloadWhenUpgraded();
  // Alongside the request that restores the session. If it fails, opening the page says so.
  if (storage.get('authToken')) loadSignedIn().catch(() => undefined);
  const actor = createActor(app, { systemId: 'app', input: ports, inspect }).start();

  // Closing the tab is the one way out that the root actor cannot hold back, so the browser asks first.
  window.addEventListener('beforeunload', (event) => {
    const snapshot = actor.getSnapshot();
    if (snapshot.matches({ writes: 'waiting' }) || chartWithUnsavedWork(snapshot.context)) event.preventDefault();
  });

  createRoot(document.querySelector('#root') ?? document.body).render(
    <StrictMode>
      <App actor={actor} />
    </StrictMode>,
  );
}
