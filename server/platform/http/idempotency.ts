import type { FastifyRequest } from 'fastify';
import { slowDigest } from '../base/passwords';
import { Refusal } from '../base/refusal';
import { digest } from '../base/secrets';
import type { Idempotency } from '../write/write';

export const LONGEST_KEY = 200;

export async function idempotencyOf(request: FastifyRequest, userId: number): Promise<Idempotency | undefined> {
  const key = request.headers['idempotency-key'];
  if (typeof key !== 'string' || key === '') return undefined;
  if (key.length > LONGEST_KEY) {
    throw new Refusal(400, `Idempotency-Key cannot have more than ${LONGEST_KEY} characters.`);
  }
  const asked = JSON.stringify([request.params, request.body]);
  // A fast hash of a body that holds a password would be a way round argon2.
  const fingerprint = /password":/i.test(asked) ? await slowDigest(asked, `${userId} ${key}`) : digest(asked);
  return { userId, key, fingerprint, route: `${request.method} ${request.routeOptions.url}` };
}
