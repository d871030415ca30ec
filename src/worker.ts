// The service worker, which lets the portal open with no network. It keeps the application's own files, and leaves
// calls to the API alone: nothing personal is in its cache, and nothing is sent in the background.

/** The build fills these in. */
declare const RELEASE: string;
declare const PORTAL_FILES: string[];

// The DOM's types and a worker's cannot share a project, so the little that is needed of the latter is named here.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

/** How long the first page may take before the kept one is shown. */
const PATIENCE = 3000;

/** A carrier's page can come in place of any file, and must never be kept. */
async function fetchOurs(path: string): Promise<Response> {
  const response = await fetch(path, { redirect: 'error' });
  const isHtml = response.headers.get('content-type')?.includes('html') ?? false;
  const isOurs = path === '/' ? (await response.clone().text()).includes(RELEASE) : !isHtml;
  if (!response.ok || !isOurs) throw new Error(`${path} is not this release's.`);
  return response;
}

async function keepPortal(): Promise<void> {
  const cache = await caches.open(RELEASE);
  await Promise.all(['/', ...PORTAL_FILES].map(async (path) => cache.put(path, await fetchOurs(path))));
  await worker.skipWaiting();
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) if (name !== RELEASE) await caches.delete(name);
  await worker.clients.claim();
}

const kept = (path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName: RELEASE, ignoreVary: true }).catch(() => undefined);

/** From the network where it answers, so that a reload always finds a new release. */
async function firstPage(request: Request): Promise<Response> {
  const fetching = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fetching.catch(() => undefined), late]);
  return response && response.status < 500 ? response : ((await kept('/')) ?? fetching);
}

worker.addEventListener('install', (event) => event.waitUntil(keepPortal()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin) return;
  if (request.mode === 'navigate' && pathname === '/') event.respondWith(firstPage(request));
  if (PORTAL_FILES.includes(pathname)) event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
});
