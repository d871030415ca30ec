import { createHash } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../refusal';
import type { Idempotency } from '../write';

const LONGEST_KEY = 200;

// A fast hash of a body that holds a password would be a way round argon2.
const withoutPasswords = (key: string, value: unknown): unknown => (/password/i.test(key) ? undefined : value);

export function idempotencyOf(request: FastifyRequest, userId: number): Idempotency | undefined {
  const key = request.headers['idempotency-key'];
  if (typeof key !== 'string' || key === '') return undefined;
  if (key.length > LONGEST_KEY) {
    throw new Refusal(400, `Idempotency-Key cannot have more than ${LONGEST_KEY} characters.`);
  }
  const asked = JSON.stringify([request.params, request.body], withoutPasswords);
  return {
    userId,
    key,
    route: `${request.method} ${request.routeOptions.url}`,
    fingerprint: createHash('sha256').update(asked).digest('base64url'),
  };
}
