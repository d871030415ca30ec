// Reading a JSON body, without letting its size or shape exhaust the server.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LIMITS, MEGABYTE } from '../../../src/domain/limits';
import { formatCount } from '../../../src/domain/text';
import { Refusal } from '../base/refusal';

const lowerLimits = new WeakMap<FastifyRequest, number>();
const [COMMA, BRACE, BRACKET] = Buffer.from(',{[');

export const bodyTooLarge = (limit: number): Refusal =>
  new Refusal(413, `The request is larger than ${limit < MEGABYTE ? `${limit / 1024} KB` : `${limit / MEGABYTE} MB`}.`);

/** A body that is sent in chunks may turn out to be of any length. */
export const declaredBytes = ({ headers }: FastifyRequest): number =>
  headers['transfer-encoding'] ? Infinity : Number(headers['content-length'] ?? 0);

/** Holds one request to less than its route takes. */
export function limitBody(request: FastifyRequest, limit: number): void {
  if (Number(request.headers['content-length']) > limit) throw bodyTooLarge(limit);
  lowerLimits.set(request, limit);
}

/** Each value follows a comma or an opening bracket. Those inside text are counted too, which real text never notices. */
function countValues(json: Buffer): number {
  let count = 0;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === COMMA || byte === BRACE || byte === BRACKET) count += 1;
  }
  return count;
}

function refusalOf(request: FastifyRequest, json: Buffer): Refusal | undefined {
  const limit = lowerLimits.get(request) ?? Infinity;
  if (json.length > limit) return bodyTooLarge(limit);
  // Parsed, the three bytes of `{},` take about sixty, so a limit on bytes alone would not protect the memory.
  if (json.length <= LIMITS.jsonValues || countValues(json) <= LIMITS.jsonValues) return undefined;
  return new Refusal(400, `A request holds at most ${formatCount(LIMITS.jsonValues)} values. Send fewer rows at once.`);
}

export function acceptJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<Buffer>('application/json', { parseAs: 'buffer' }, (request, json, done) => {
    const refusal = refusalOf(request, json);
    if (refusal) done(refusal);
    // Some clients name JSON on every POST, even one with nothing to send.
    else if (json.length === 0) done(null, undefined);
    else void parse(request, json.toString(), done);
  });
}
