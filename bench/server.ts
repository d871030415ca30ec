// The built server as its own process, with its default settings, on a copy of a seeded database.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { loadTokens } from '../server/people/signIn/tokens';
import { openDatabase, type Place } from '../server/platform/db/open';
import { clientOf, type Client } from './client';
import { copyOfSeed } from './copy';
import { printProfile } from './profile';
import { CLI, FOLDER, runtimeOn } from './setting';

export interface Server extends Client {
  url: string;
  tokenOf(user: number): string;
  members: number;
  /** The process's highest resident size so far, threads included, in MB. */
  peakMemory(): Promise<number>;
}

export type Serve = <Result>(members: number, measure: (server: Server) => Promise<Result>) => Promise<Result>;

async function tokensFor(place: Place): Promise<(user: number) => string> {
  const database = await openDatabase(place);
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
  (profile?: string, postgres?: string): Serve =>
  async (members, measure) => {
    const copy = await copyOfSeed(members, postgres);
    const tokenOf = await tokensFor(copy);
    const name = `${profile}-${members}.cpuprofile`;
    const flags = profile ? ['--cpu-prof', `--cpu-prof-dir=${FOLDER}`, `--cpu-prof-name=${name}`] : [];
    const log = await open(join(FOLDER, `server-${members}.log`), 'w');
    const child = spawn(process.execPath, [...flags, CLI, 'start'], {
      env: { DATA_DIR: copy.dataDir, DATABASE_URL: copy.databaseUrl, PORT: '0' },
      stdio: ['ignore', 'pipe', log.fd],
    });
    const ended = once(child, 'exit');
    const peakMemory = async (): Promise<number> =>
      (Number(/VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${child.pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
    try {
      const url = await addressIn(child.stdout);
      return await measure({ ...clientOf(url, tokenOf), url, tokenOf, members, peakMemory });
    } finally {
      child.kill();
      await ended;
      await log.close();
      await copy.remove();
      if (profile) await printProfile(join(FOLDER, name));
    }
  };
