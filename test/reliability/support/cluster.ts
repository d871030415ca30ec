import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

export const { PG_BIN } = process.env;

/** PostgreSQL refuses to run as root. */
async function asDatabase(...line: string[]) {
  const [program, ...rest] = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--', ...line] : line;
  return (await promisify(execFile)(program!, rest, { cwd: '/' })).stdout.trim();
}

export async function listening(server = createServer()) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close: () => new Promise<void>((done) => server.close(() => done())),
  };
}

/** A PostgreSQL server of the running test's own, which it may stop. */
export async function startCluster() {
  const folder = await asDatabase('mktemp', '-d', '-p', '/tmp');
  const data = join(folder, 'data');
  const { port, close } = await listening();
  await close();
  const control = (...line: string[]) => asDatabase(join(PG_BIN!, 'pg_ctl'), ...line, '--silent', '--wait', '-D', data);
  const start = () => control('start', '-l', join(folder, 'log'), '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`);
  const stop = (mode: 'fast' | 'immediate') => control('stop', '-m', mode);
  onTestFinished(async () => {
    await stop('immediate').catch(() => undefined);
    await rm(folder, { recursive: true });
  });
  await asDatabase(
    join(PG_BIN!, 'initdb'),
    '-D',
    data,
    '-U',
    'amana',
    '--auth',
    'trust',
    '-E',
    'UTF8',
    '--locale',
    'C',
    '--no-sync',
  );
  await start();
  return { port, start, stop };
}

/** Stands between a client and `port`. While silent it closes nothing and passes nothing, as a dead network does. */
export async function startRelay(port: number) {
  const state = { silent: false };
  const sockets: Socket[] = [];
  const relay = await listening(
    createServer((near) => {
      const far = connect(port, '127.0.0.1');
      sockets.push(near, far);
      for (const [from, to] of [
        [near, far],
        [far, near],
      ] as const) {
        from.on('data', (bytes) => state.silent || to.write(bytes));
        from.on('error', () => undefined).on('close', () => to.end());
      }
    }),
  );
  onTestFinished(async () => {
    for (const socket of sockets) socket.destroy();
    await relay.close();
  });
  return { port: relay.port, state };
}
