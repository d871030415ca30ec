import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { cleanup, render } from '@testing-library/react';
import type { User } from '../../../src/contract/users';
import { PAGES, type Area } from '../../../src/domain/pages';
import type { LoadedPage } from '../../../src/machines/ports';
import { app } from '../../../src/machines/app';
import { loadPage, loadShell } from '../../../src/pages';
import { App } from '../../../src/views/App';
import { lastOn, startApp, type Replies } from '../../support/application';
import type { Browser } from '../../../tools/harness/world';
import { happens, renderedPage } from './page';

// Loaded beforehand, so that no test waits on an import.
const shell = await loadShell();
const loaded = new Map<string, LoadedPage>();
for (const [area, pages] of Object.entries(PAGES)) {
  for (const page of Object.keys(pages)) loaded.set(`${area}/${page}`, await loadPage(area as Area, page));
}

// Kept out of the document, or jsdom would match every rule against every element that a query looks at.
const styles = createCache({ key: 'css', container: document.createElement('div') });

export const loadedPage = (area: string, page: string) => loaded.get(`${area}/${page}`);

async function draw(actor) {
  await happens(() =>
    render(
      <CacheProvider value={styles}>
        <App actor={actor} />
      </CacheProvider>,
    ),
  );
  await happens();
}

/** The whole application, rendered on fake ports. */
export async function showApp(user: User | null, browser: Browser, replies: Replies = {}) {
  const { world, actor } = startApp(user, browser, { loadPage: loadedPage, loadShell: () => shell, ...replies });
  await draw(actor);
  return {
    /** Only what the device has stored is left. */
    async reload() {
      cleanup();
      world.stop();
      for (const call of world.network.waiting()) call.settled = true;
      await draw(world.start(app, world.ports));
    },
    page: renderedPage(),
    world,
    actor,
    sent: world.network.sent,
    answer: (call: string, reply?: unknown) => happens(() => world.network.answer(call, reply)),
    fail: (call: string, error: unknown) => happens(() => world.network.fail(call, error)),
  };
}

export const showPage = (user: User, page: string, replies: Replies = {}) => showApp(user, lastOn(user, page), replies);

export type Shown = Awaited<ReturnType<typeof showApp>>;
