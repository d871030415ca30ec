import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The built server as its own process, on a free port and a new folder, which is empty or a copy. It sees only these settings. */
export async function launch(command, settings, copyOf, cli = 'dist/server/cli.js') {
  const dataDir = await mkdtemp(join(tmpdir(), 'amana-browser-'));
  if (copyOf) await cp(copyOf.dataDir, dataDir, { recursive: true });
  let child;

  const server = {
    dataDir,
    url: '',
    output: '',
    async start(port = '0') {
      const env = { PORT: port, DATA_DIR: dataDir, LOG_LEVEL: 'warn', ...settings };
      child = spawn(process.execPath, [cli, command], { env, stdio: ['ignore', 'pipe', 'inherit'] });
      server.output = '';
      server.url = await new Promise((resolve, reject) => {
        child.once('exit', () => reject(new Error(`The server ended before it was ready:\n${server.output}`)));
        child.stdout.on('data', (text) => {
          server.output += text;
          const ready = /ready at (\S+)\n/.exec(server.output);
          if (ready) resolve(ready[1]);
        });
      });
    },
    async stop() {
      if (child.kill('SIGTERM')) await once(child, 'exit');
    },
    async restart() {
      await server.stop();
      await server.start(new URL(server.url).port);
    },
    /** Every mail sent so far, as one text. */
    async mail() {
      const folder = join(dataDir, 'mail');
      const names = await readdir(folder).catch(() => []);
      return (await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')))).join('\n');
    },
    async remove() {
      await server.stop();
      await rm(dataDir, { recursive: true });
    },
  };
  await server.start();
  return server;
}
