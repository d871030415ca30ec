// The built server as its own process, with its default settings, on a copy of a seeded database.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, copyFile, open, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { loadTokens } from '../server/people/signIn/tokens';
import { DATABASE_FILE, openDatabase } from '../server/platform/db/open';
import { clientOf, type Client } from './client';
import { printProfile } from './profile';
import { seeded } from './seed/build';
import { CLI, FOLDER, runtimeOn } from './setting';

export interface Server extends Client {
  members: number;
  /** Its database. */
  file: string;
  /** The process's highest resident size so far, threads included, in MB. */
  peakMemory(): Promise<number>;
}

export type Serve = <Result>(members: number, measure: (server: Server) => Promise<Result>) => Promise<Result>;

async function copyOf(seed: string): Promise<string> {
  const dataDir = await mkdtemp(join(FOLDER, 'run-'));
  await copyFile(seed, join(dataDir, DATABASE_FILE));
  // Otherwise the first commit would wait for the whole copy to reach the disk.
  const copy = await open(join(dataDir, DATABASE_FILE), 'r+');
  await copy.sync().finally(() => copy.close());
  // A server that starts without the day's backup makes one, which would run beside every measurement.
  await mkdir(join(dataDir, 'backups'));
  await writeFile(join(dataDir, 'backups', `${new Date().toISOString().slice(0, 10)}T000000Z-daily.amana`), '');
  return dataDir;
}

async function tokensFor(dataDir: string): Promise<(user: number) => string> {
  const database = await openDatabase({ dataDir });
  const tokens = await loadTokens(runtimeOn(database)).finally(() => database.close());
  const issued: string[] = [];
  return (id) => (issued[id] ??= tokens.issue({ id, tokenVersion: 0 }));
}

async function addressIn(output: Readable | null): Promise<string> {
  for await (const line of output ? createInterface(output) : []) {
    const url = /ready at (\S+)/.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error(`The server did not start. Its log is in ${FOLDER}.`);
}

/** With `profile`, each server writes a CPU profile whose name starts so. */
export const serving =
  (profile?: string): Serve =>
  async (members, measure) => {
    const dataDir = await copyOf(await seeded(members));
    const tokenOf = await tokensFor(dataDir);
    const name = `${profile}-${members}.cpuprofile`;
    const flags = profile ? ['--cpu-prof', `--cpu-prof-dir=${FOLDER}`, `--cpu-prof-name=${name}`] : [];
    const log = await open(join(FOLDER, `server-${members}.log`), 'w');
    const child = spawn(process.execPath, [...flags, CLI, 'start'], {
      env: { DATA_DIR: dataDir, PORT: '0' },
      stdio: ['ignore', 'pipe', log.fd],
    });
    const ended = once(child, 'exit');
    const peakMemory = async (): Promise<number> =>
      (Number(/VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${child.pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
    try {
      const client = clientOf(await addressIn(child.stdout), tokenOf);
      return await measure({ ...client, members, file: join(dataDir, DATABASE_FILE), peakMemory });
    } finally {
      child.kill();
      await ended;
      await log.close();
      await rm(dataDir, { recursive: true });
      if (profile) await printProfile(join(FOLDER, name));
    }
  };
