import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';

/** Bundles the command line for the tests that run it, since each start from source would take seconds. */
export async function setup() {
  // From here the bundle finds its packages.
  const folder = await mkdtemp('node_modules/.amana-test-');
  const build = ['node_modules/vite/bin/vite.js', 'build', '--ssr', '--logLevel', 'warn'];
  execFileSync(process.execPath, [...build, '--outDir', join(folder, 'server')], { stdio: 'inherit' });
  process.env.TEST_CLI = join(folder, 'server/cli.js');
  return () => rm(folder, { recursive: true });
}
