// How long a request may keep its connection, and what it holds meanwhile.
import type { FastifyInstance, FastifyReply } from 'fastify';
import { Refusal } from '../base/refusal';
import type { Turns } from '../base/turns';

export const STALL_MILLISECONDS = 60_000;
/** Time enough to send the largest file at 32 kbit/s. */
export const LONGEST_REQUEST_MILLISECONDS = 2 * 60 * 60_000;

const endings = new WeakMap<FastifyReply, Promise<void>>();

/** Resolves once the reply has been sent, or the client has gone. It must first be asked as the request arrives. */
export function whenOver(reply: FastifyReply): Promise<void> {
  const ending =
    endings.get(reply) ??
    new Promise<void>((resolve) => {
      reply.raw.once('close', resolve);
      // A reply that waits behind another on the same connection is not told when that connection closes.
      if (!reply.raw.socket) reply.request.raw.socket.setMaxListeners(0).once('close', resolve);
    });
  endings.set(reply, ending);
  return ending;
}

/** Waits for a turn, and keeps it until `over` settles. A request's body stays unread meanwhile. */
export async function holdTurn(
  turns: Turns,
  whose: string | number,
  reply: FastifyReply,
  over: Promise<unknown> = whenOver(reply),
): Promise<void> {
  await new Promise<void>((begin, refuse) => {
    const hold = (): Promise<unknown> => {
      begin();
      return over;
    };
    turns.run(whose, hold).catch(refuse);
  });
  if (reply.request.raw.socket.destroyed) throw new Refusal(400, 'The connection was closed.');
}

/**
 * Goes with `connectionTimeout`, after which Node cuts any connection on which no byte has moved. This spares one
 * whose silence is the server's own doing, as during a long import.
 */
export function cutOnlyStalledClients(app: FastifyInstance): void {
  app.addHook('onRequest', ({ raw: request }, reply, done) => {
    reply.raw.on('timeout', () => {
      const { socket } = request;
      const awaitsBody = !request.complete && request.readableLength === 0;
      const awaitsReading = socket.writableLength > 0;
      if (awaitsBody || awaitsReading) socket.destroy();
      else socket.setTimeout(app.server.timeout);
    });
    done();
  });
}
