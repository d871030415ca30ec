import type { FastifyRequest } from 'fastify';
import { LIMITS } from '../../../src/domain/limits';
import { slowDigest } from '../base/passwords';
import { Refusal } from '../base/refusal';
import { digest } from '../base/secrets';
import type { Idempotency } from '../write/keys';

function headerOf(request: FastifyRequest, name: string): string | undefined {
  const value = request.headers[name.toLowerCase()];
  if (typeof value !== 'string' || value === '') return undefined;
  if (value.length > LIMITS.keyLength) {
    throw new Refusal(400, `${name} cannot have more than ${LIMITS.keyLength} characters.`);
  }
  return value;
}

export async function idempotencyOf(request: FastifyRequest, userId: number): Promise<Idempotency | undefined> {
  const key = headerOf(request, 'Idempotency-Key');
  if (!key) return undefined;
  const attempt = headerOf(request, 'Idempotency-Attempt');
  const asked = JSON.stringify([request.params, request.body]);
  // A fast hash of a body that holds a password would be a way round argon2.
  const fingerprint = /password":/i.test(asked) ? await slowDigest(asked, `${userId} ${key}`) : digest(asked);
  return { userId, key, attempt, fingerprint, route: `${request.method} ${request.routeOptions.url}` };
}

export const refusesRepeat = (request: FastifyRequest): boolean => headerOf(request, 'Refuse-Repeat') === 'true';
