// Makes a fresh clone runnable: `install` installs the packages, and `build` also builds, each only when needed.
// `prepare` is npm's hook, by which a tarball and an install from git both hold the build.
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
    const env = { ...process.env, NODE_ENV: 'production', AMANA_GETTING_READY: 'yes' };
    // To standard error, so that the output of the command that follows can be piped.
    execSync(command, { stdio: ['inherit', process.stderr, 'inherit'], env });
  } catch {
    console.error(`"${command}" failed. Its own output, above, says why.`);
    process.exit(1);
  }
  writeFileSync(stamp, digest);
}

const install = () =>
  runIfStale({
    command: 'npm ci --include=dev --no-audit --no-fund',
    stamp: 'node_modules/.installed',
    paths: ['package-lock.json'],
    // The SQLite driver is compiled for one Node ABI.
    setting: process.versions.modules,
  });

const build = () =>
  runIfStale({
    command: 'npm run build',
    stamp: 'dist/.built',
    paths: ['package-lock.json', 'vite.config.ts', 'index.html', 'public', 'src', 'server', 'tools/build'],
    setting: process.env.VITE_API_URL,
  });

const [job] = process.argv.slice(2);
if (job !== 'prepare' || ['pack', 'publish'].includes(process.env.npm_command ?? '')) {
  install();
  if (job !== 'install') build();
} else if (!process.env.AMANA_GETTING_READY && existsSync('node_modules/vite')) {
  // The end of an install that is not ours. From a git URL, it is the only chance to build.
  build();
}
