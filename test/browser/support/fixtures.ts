/* oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from its first parameter's pattern. */
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { countIn, furnish } from './moneyForms';
import { DESK, personAt, PHONE } from './person';
import { addSavers, ADMIN_PASSWORD, SAVER_PASSWORD } from './savers';
import { launch } from './server';

const DEMO_PASSWORD = 'demo-password';

const signingIn = (visit, server) => async (username, device) => {
  const person = await visit(server.url, device);
  if (username) await person.signIn(username, DEMO_PASSWORD);
  return person;
};

export const test = base.extend({
  /** Starts a server: `start` on an empty database, or `demo`. */
  serve: async ({}, provide) => {
    const servers = [];
    await provide(async (command, settings = { ADMIN_PASSWORD }, copyOf, cli) => {
      servers.push(await launch(command, settings, copyOf, cli));
      return servers.at(-1);
    });
    for (const server of servers) await server.remove();
  },

  /** Opens an address in a browser of its own. A script error or a blocked resource there fails the test. */
  visit: async ({ browser }, provide) => {
    const contexts = [];
    const errors = [];
    await provide(async (url, device = DESK) => {
      contexts.push(await browser.newContext(device));
      const page = await contexts.at(-1).newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (line) => {
        // The browser logs each refused request, which the tests cause on purpose.
        if (line.type() === 'error' && !line.text().startsWith('Failed to load resource')) errors.push(line.text());
      });
      await page.goto(url);
      return personAt(page);
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },

  /** A new cooperative of these savers. The superadmin sits at a desk, and each saver signs in on a phone. */
  society: async ({ serve, visit }, provide) => {
    await provide(async (names) => {
      const server = await serve('start');
      await addSavers(server, names);
      async function signedIn(username, password, device) {
        const person = await visit(server.url, device);
        await person.signIn(username, password);
        return person;
      }
      return {
        server,
        officer: await signedIn('superadmin', ADMIN_PASSWORD),
        saver: (username) => signedIn(username, SAVER_PASSWORD, PHONE),
      };
    });
  },

  /** Made once in a run, since that takes seconds, and then copied. Playwright empties this folder as a run starts. */
  freshDemo: [
    async ({}, provide, { project, parallelIndex }) => {
      const dataDir = join(project.outputDir, `demo-${parallelIndex}`);
      if (!existsSync(dataDir)) {
        const server = await launch('demo');
        await server.stop();
        await cp(server.dataDir, dataDir, { recursive: true });
        await server.remove();
      }
      await provide({ dataDir });
    },
    { scope: 'worker' },
  ],

  /** Signs in to a demo that this test alone uses. */
  demo: async ({ serve, visit, freshDemo }, provide) => {
    await provide(signingIn(visit, await serve('demo', {}, freshDemo)));
  },

  /** The cooperative of `moneyForms.ts`, made once for each worker. */
  freshSociety: [
    async ({}, provide) => {
      const server = await launch('start', { ADMIN_PASSWORD });
      await furnish(server);
      await server.stop();
      await provide(server);
      await server.remove();
    },
    { scope: 'worker' },
  ],

  /** Signs in to a copy of it. */
  furnished: async ({ serve, visit, freshSociety }, provide) => {
    const server = await serve('start', {}, freshSociety);
    await provide(async ([username, password], device) => {
      const person = await visit(server.url, device);
      await person.signIn(username, password);
      return { ...person, count: (rows) => countIn(server, rows) };
    });
  },

  sharedDemo: [
    async ({ freshDemo }, provide) => {
      const server = await launch('demo', {}, freshDemo);
      await provide(server);
      await server.remove();
    },
    { scope: 'worker' },
  ],

  /** Signs in to a demo that other tests use too. Without a username, it only visits. */
  readOnlyDemo: ({ visit, sharedDemo }, provide) => provide(signingIn(visit, sharedDemo)),
});
