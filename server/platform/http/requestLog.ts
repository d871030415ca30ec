import { LogController, type FastifyReply, type FastifyRequest } from 'fastify';

/** One line for each request. Fastify's own lines quote the URL, which may hold a link's code or a search for a name. */
export class RequestLog extends LogController {
  override incomingRequest(request: FastifyRequest, reply: FastifyReply): void {
    const start = performance.now();
    // Now, since a closed socket no longer knows it.
    const address = request.ip;
    // Sending a file takes nearly as many listeners as Node allows without a warning.
    reply.raw.setMaxListeners(reply.raw.getMaxListeners() + 1);
    // Unlike the end of a reply, this also comes when the client has gone away.
    reply.raw.once('close', () => {
      const { method, routeOptions } = request;
      const status = reply.raw.headersSent ? reply.statusCode : null;
      const ms = Math.round((performance.now() - start) * 10) / 10;
      request.log.info({ method, route: routeOptions.url ?? null, status, ms, address }, 'Request');
    });
  }

  override requestCompleted(error: Error | null | undefined, request: FastifyRequest): void {
    if (error) request.log.error({ err: error }, 'A reply could not be sent.');
  }

  override routeNotFound(): void {}

  override headersAlreadySent(_: Error, request: FastifyRequest): void {
    request.log.warn({ route: request.routeOptions.url }, 'A reply was sent twice.');
  }

  override replyAlreadySent(error: Error, request: FastifyRequest): void {
    this.headersAlreadySent(error, request);
  }
}
