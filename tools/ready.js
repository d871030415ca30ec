// Makes a fresh clone runnable: `install` installs the packages, and `build` also builds, each only when needed.
// It is plain JavaScript because it runs before anything is installed.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** @type {(path: string) => string[]} */
const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

/**
 * Runs the command unless the stamp shows that it last succeeded on the same inputs.
 * @type {(job: { command: string, stamp: string, paths: string[], setting?: string }) => void}
 */
function runIfStale({ command, stamp, paths, setting = '' }) {
  const hash = createHash('sha256').update(setting);
  for (const file of paths.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  try {
    // Whatever NODE_ENV the server runs under, the bundle is a production one.
    execSync(command, { stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } });
  } catch {
    console.error(`"${command}" failed. Its own output, above, says why.`);
    process.exit(1);
  }
  writeFileSync(stamp, digest);
}

runIfStale({
  command: 'npm ci --include=dev --no-audit --no-fund',
  stamp: 'node_modules/.installed',
  paths: ['package-lock.json'],
  // The SQLite driver is compiled for one Node ABI.
  setting: process.versions.modules,
});

if (process.argv[2] === 'build') {
  runIfStale({
    command: 'npm run build',
    stamp: 'dist/.built',
    paths: ['package-lock.json', 'vite.config.ts', 'index.html', 'src', 'server', 'tools/build'],
    setting: process.env.VITE_API_URL,
  });
}
