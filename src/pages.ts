import type { Area, PageName } from './domain/pages';
import type { LoadedPage, StoragePort } from './machines/ports';
import { page, type Loader } from './pairPage';

const PUBLIC: Record<PageName<'public'>, Loader> = {
  landing: () => page('landing', import('./machines/public/landing'), import('./views/public/Landing')),
  login: () => page('login', import('./machines/public/login'), import('./views/public/Login')),
  'forgot-password': () =>
    page('forgotPassword', import('./machines/public/forgotPassword'), import('./views/public/ForgotPassword')),
  'reset-password': () =>
    page('resetPassword', import('./machines/public/resetPassword'), import('./views/public/ResetPassword')),
  'confirm-email': () =>
    page('confirmEmail', import('./machines/public/confirmEmail'), import('./views/public/ConfirmEmail')),
};

/** What every signed-in page needs, and no visitor: the shell, the table of those pages' scripts, and their API calls. */
export const loadSignedIn = async () => (await Promise.all([import('./signedInPages'), import('./api/signedIn')]))[0];

export async function loadShell(): Promise<LoadedPage> {
  const { SHELL } = await loadSignedIn();
  // A slow phone takes long to draw the shell. The page sends its reads first, so that they travel meanwhile.
  await new Promise((resolve) => setTimeout(resolve));
  return SHELL;
}

/** Even a script that has run is imported again only in a later task. */
const loaded = new Map<string, LoadedPage>();

export async function loadPage(area: Area, name: string): Promise<LoadedPage> {
  const key = `${area}/${name}`;
  const known = loaded.get(key);
  if (known) return known;
  const loaders: Record<string, Loader> = area === 'public' ? PUBLIC : (await loadSignedIn()).LOADERS[area];
  const load = loaders[name];
  if (!load) throw new Error(`The ${area} area has no page "${name}".`);
  const fetched = await load();
  loaded.set(key, fetched);
  return fetched;
}

/** Fetches the page that a restored session will most likely open, while the server is still asked who this is. */
export function loadLastPage(storage: StoragePort): void {
  const area = storage.get('activeArea');
  if (!storage.get('authToken') || (area !== 'member' && area !== 'staff')) return;
  // If it fails, opening the page says so.
  loadPage(area, storage.get('lastVisitedPage') ?? 'dashboard').catch(() => undefined);
}
