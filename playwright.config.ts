import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

// The headless shell is the quickest, but cannot show a window. Workers inherit the variable, and not the arguments.
if (process.argv.some((word) => ['--headed', '--debug', '--ui'].includes(word))) process.env.WATCHED = 'yes';
const onPath = [...(process.env.WATCHED ? [] : ['chromium-headless-shell']), 'chromium', 'chromium-browser']
  .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

export default defineConfig({
  testDir: 'test/browser',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    // A trace keeps the page as it was around each action. Its film strip would only cost time.
    trace: { mode: 'retain-on-failure', screenshots: false },
    // Drawing animations in software costs more than the tests do.
    reducedMotion: 'reduce',
    // A test cannot hold back a file that the worker serves. `installed.spec.ts` allows it.
    serviceWorkers: 'block',
    launchOptions: {
      // With neither, Playwright uses its own.
      executablePath: process.env.CHROMIUM_PATH ?? onPath,
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        '--disable-gpu',
        '--disable-software-rasterizer',
      ],
    },
  },
});
