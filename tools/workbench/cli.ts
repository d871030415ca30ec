// `npm run workbench`: a throwaway demo, and a build of the app with the panel beside it. Both live in one temporary folder.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, preview, type InlineConfig } from 'vite';
import { makeDemo, readDemoSettings } from '../../server/app/demo/prepare';
import { DEMO_PASSWORD } from '../../server/app/demo/seed';
import { startServer } from '../../server/app/start/main';
import { readSettings, StartupError } from '../../server/platform/process/settings';

const HOST = '127.0.0.1';

/** The demo must know the workbench's address before it starts, since its password links lead there. */
async function freePort(wanted: number): Promise<number> {
  const probe = createServer().listen(wanted, HOST);
  await once(probe, 'listening').catch(() => {
    throw new StartupError(`Cannot listen on port ${wanted}. Set PORT to another.`);
  });
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

const siteIn = (folder: string): InlineConfig => ({
  configFile: false,
  envDir: false,
  root: import.meta.dirname,
  logLevel: 'warn',
  plugins: [react()],
  define: {
    // Whatever the environment says, the app talks to this demo.
    'import.meta.env.VITE_API_URL': '""',
    'import.meta.env.VITE_RUN': JSON.stringify(randomUUID()),
    'import.meta.env.VITE_DEMO_PASSWORD': JSON.stringify(DEMO_PASSWORD),
  },
  build: {
    outDir: join(folder, 'site'),
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
    // A combined guard is labelled with its function's name, such as `and`.
    minify: false,
    rolldownOptions: {
      input: ['index.html', 'workbench.html'].map((page) => join(import.meta.dirname, page)),
      output: { keepNames: true },
    },
  },
});

async function serve(folder: string): Promise<void> {
  const port = await freePort(readSettings({ PORT: process.env.PORT || '3100' }).port);
  const origin = `http://${HOST}:${port}`;
  const settings = readDemoSettings({ HOST, PORT: '0', DATA_DIR: folder, PUBLIC_URL: origin });
  const site = siteIn(folder);

  console.log('Making the sample cooperative, and building the workbench…');
  await Promise.all([makeDemo(settings.dataDir, new Date()), build(site)]);
  const demo = await startServer(settings);
  await preview({ ...site, preview: { host: HOST, port, strictPort: true, proxy: { '/v1': { target: demo.url } } } });

  console.log(`Sign in as superadmin, admin, secretary, auditor or member, with the password ${DEMO_PASSWORD}`);
  console.log(`Mail goes to ${join(settings.dataDir, 'mail')}. Ctrl+C stops the demo and deletes it.`);
  console.log(`The workbench is ready at ${origin}/workbench`);
}

const folder = mkdtempSync(join(tmpdir(), 'amana-workbench-'));
// Everything runs in this process and nothing is kept, so there is nothing to finish first.
process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());

await serve(folder).catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
});
