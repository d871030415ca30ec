import type { InjectOptions } from 'fastify';
import { expect, vi } from 'vitest';
import type { Place } from '../../../server/platform/db/open';
import { MID_JUNE, startApp, type TestApp } from '../../support/server/app';
import { officeOf } from '../../support/server/office';
import { runCommand, type Variables } from '../../support/server/process';
import { onPostgres } from '../../support/server/storage';

const BUILT = ['--import', './test/reliability/support/clock.js', 'dist/server/cli.js'];

export const ENGINES = [
  { engine: 'SQLite', postgres: false, skip: false },
  { engine: 'PostgreSQL', postgres: true, skip: !onPostgres },
];

export const eventually = <T>(look: () => T | Promise<T>) => vi.waitFor(look, { timeout: 90_000 });

/** The built command line, on that database. */
export const amana = (command: string | string[], { dataDir, databaseUrl }: Place, more: Variables = {}) =>
  runCommand(
    command,
    { PORT: '0', CLOCK_START: MID_JUNE, DATA_DIR: dataDir, DATABASE_URL: databaseUrl, ...more },
    BUILT,
  );

/** Runs a command to its end. */
export async function outcomeOf(...given: Parameters<typeof amana>) {
  const command = amana(...given);
  return { status: await command.exited, output: command.output() };
}

export async function serve(place: Place, more?: Variables) {
  const server = amana('start', place, more);
  const log = () =>
    server.printed.stderr
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return { ...server, log, url: await server.ready() };
}

export const expectVerified = async (place: Place) =>
  expect(await outcomeOf('verify', place)).toEqual({ status: 0, output: expect.stringContaining('the books agree') });

/** From now on, the app's clients send their calls to these servers in turn, and not to the app in this process. */
export function sendTo(app: Pick<TestApp, 'server'>, ...servers: { url: string }[]) {
  let calls = 0;
  async function inject({ method, url, payload, headers }: InjectOptions) {
    const isJson = payload !== undefined && !(payload instanceof FormData);
    const response = await fetch(`${servers[calls++ % servers.length]!.url}${url as string}`, {
      method,
      headers: { ...(isJson && { 'content-type': 'application/json' }), ...(headers as Record<string, string>) },
      body: isJson ? JSON.stringify(payload) : (payload as FormData | undefined),
    });
    const rawPayload = Buffer.from(await response.arrayBuffer());
    const body = rawPayload.toString();
    return {
      statusCode: response.status,
      headers: Object.fromEntries(response.headers),
      rawPayload,
      body,
      json: () => JSON.parse(body),
    };
  }
  Object.defineProperty(app.server, 'inject', { value: inject, configurable: true });
}

/** A cooperative with its officers, for servers to be started on. */
export const startOffice = async (postgres: boolean) => officeOf(await startApp(undefined, postgres));
