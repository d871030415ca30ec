import { setTimeout as wait } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { whenOver } from './transfers';

// Long enough for the largest import.
const PATIENCE_MILLISECONDS = 60_000;

/**
 * Goes with `forceCloseConnections`. Left to itself, Node waits for ever on a connection that a browser opened ahead
 * of need, so closing cuts every connection, once the requests in flight have been answered.
 */
export function finishRequestsOnClose(app: FastifyInstance): void {
  const inFlight = new Set<Promise<void>>();
  app.addHook('onRequest', (_, reply, done) => {
    const answered = whenOver(reply);
    inFlight.add(answered);
    void answered.then(() => inFlight.delete(answered));
    done();
  });
  app.addHook('preClose', async () => {
    await Promise.race([Promise.all(inFlight), wait(PATIENCE_MILLISECONDS, undefined, { ref: false })]);
  });
}
