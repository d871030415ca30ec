import type { Area, PageName } from './domain/pages';
import type { LoadedPage } from './machines/ports';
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

export const loadShell = async (): Promise<LoadedPage> => (await loadSignedIn()).SHELL;

export async function loadPage(area: Area, name: string): Promise<LoadedPage> {
  const loaders: Record<string, Loader> = area === 'public' ? PUBLIC : (await loadSignedIn()).LOADERS[area];
  const load = loaders[name];
  if (!load) throw new Error(`The ${area} area has no page "${name}".`);
  return load();
}
