import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../base/refusal';
import type { Database } from '../db/database';
import { bodyTooLarge } from './json';
import { SEND_JSON } from './upload';

/** What Fastify and its plugins refuse, in our words. */
function asRefusal(error: FastifyError, request: FastifyRequest): Refusal | undefined {
  if (error instanceof Refusal) return error;
  switch (error.code) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE':
      return bodyTooLarge(request.routeOptions.bodyLimit);
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return new Refusal(415, SEND_JSON);
    case 'FST_ERR_CTP_INVALID_JSON_BODY':
      return new Refusal(400, 'The request is not valid JSON.');
    case 'FST_ERR_BAD_URL':
    case 'FST_ERR_MAX_PARAM_LENGTH':
      return new Refusal(400, 'The address is not valid.');
    default:
      return (error.statusCode ?? 500) < 500 ? new Refusal(400, 'The request could not be read.') : undefined;
  }
}

export const errorSender =
  (database: Database) =>
  (error: FastifyError, request: FastifyRequest, reply: FastifyReply): void => {
    const refusal = asRefusal(error, request);
    if (refusal) {
      void reply.code(refusal.status).send({ message: refusal.message, errors: refusal.errors });
    } else if (database.isOutage(error)) {
      request.log.error({ err: error }, 'The database is unavailable.');
      void reply
        .code(503)
        .header('retry-after', 10)
        .send({ message: 'The database is unavailable just now. Please try again in a minute.' });
    } else {
      // The route's pattern, never its URL, which may hold a link's code.
      request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed.');
      void reply.code(500).send({ message: 'Something went wrong on the server. Please try again.' });
    }
  };
