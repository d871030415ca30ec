import type { PostgresPool } from 'kysely';
import pg from 'pg';
import { APPLICATION, errorCode } from './database';

const MILLISECONDS = { connecting: 5000, queueing: 30_000, suspicious: 3000 };

/** Errors of a connection, which nothing else tells apart from those of any other socket. */
const lost = new WeakSet<Error>();

/** The codes are those of a broken connection, and of a server that is stopping, starting or recovering. */
export const isOutage = (error: unknown): boolean =>
  error instanceof Error &&
  (lost.has(error) ||
    /^(08(?!P01)|57P0)/.test(errorCode(error)) ||
    /is not queryable|connection has been discarded/.test(error.message));

/** The pool has one limit for connecting and for queueing, and a request may queue long behind an import. */
class Client extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: MILLISECONDS.connecting });
    // Unheard, the event would end the process. The query in hand fails with the same error.
    this.on('error', (error) => lost.add(error));
  }
}

async function answers(config: pg.ClientConfig): Promise<boolean> {
  const probe = new Client({ ...config, application_name: `${APPLICATION} probe` });
  try {
    await probe.connect();
    return true;
  } catch (error) {
    // A refusal, such as for having too many connections, is an answer.
    return error instanceof pg.DatabaseError;
  } finally {
    void probe.end();
  }
}

/**
 * A host that loses its power or network closes nothing, and a query would wait many minutes for TCP to give up. So
 * while a connection is out for long, a new one is tried, and if that gets no answer either, all are cut.
 */
function cutWhenSilent(pool: pg.Pool, config: pg.ClientConfig): NodeJS.Timeout {
  const open = new Set<pg.Client>();
  const lentAt = new Map<pg.PoolClient, number>();
  pool.on('connect', (client) => open.add(client));
  pool.on('remove', (client) => open.delete(client));
  pool.on('acquire', (client) => lentAt.set(client, performance.now()));
  pool.on('release', (_, client) => lentAt.delete(client));

  async function look(): Promise<void> {
    const isSlow = [...lentAt.values()].some((at) => performance.now() - at > MILLISECONDS.suspicious);
    const suspects = [...open];
    if (isSlow && !(await answers(config))) {
      for (const client of suspects) client.connection.stream.destroy(new Error('The database has stopped answering.'));
    }
    if (!pool.ended) timer.refresh();
  }
  const timer = setTimeout(() => void look(), 1000).unref();
  return timer;
}

export function openPool(connectionString: string): PostgresPool {
  // pg returns bigint, count and sum as strings. A number is exact up to 2^53, and tallies.ts deals with the rest.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const config = { connectionString, types, application_name: APPLICATION, keepAlive: true };
  // One connection stays open, by which a restore sees that a server is running.
  const pool = new pg.Pool({ ...config, Client, min: 1, connectionTimeoutMillis: MILLISECONDS.queueing });
  // The pool drops an idle connection that fails and makes another; unheard, the event would end the process.
  pool.on('error', () => undefined);
  const watch = cutWhenSilent(pool, config);
  return {
    connect: () =>
      pool.connect().catch((error: Error) => {
        lost.add(error);
        throw error;
      }),
    end: () => pool.end().finally(() => clearTimeout(watch)),
  };
}
