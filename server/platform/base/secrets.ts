import { createHash, randomBytes } from 'node:crypto';

/** 192 random bits, safe in a URL. */
export const unguessable = (): string => randomBytes(24).toString('base64url');

/** A fast hash. Never use it for a password, which needs argon2. */
export const digest = (value: string): string => createHash('sha256').update(value).digest('base64url');
