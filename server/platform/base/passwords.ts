import { availableParallelism } from 'node:os';
import { hash, verify } from '@node-rs/argon2';
import { digest, unguessable } from './secrets';
import { Turns } from './turns';

// Hashing shares Node's four worker threads with compressing replies and reading files, and must leave a core for them.
const hashing = new Turns({
  atOnce: availableParallelism() > 2 ? 2 : 1,
  mostWaiting: 200,
  whenFull: 'The server is busy checking other passwords. Please try again in a minute.',
});
const queued = <Result>(work: () => Promise<Result>): Promise<Result> => hashing.run('everyone', work);

// Phones and computers compose letters such as ọ differently; the password must match from either.
const canonical = (password: string): string => password.normalize('NFKC');

export const hashPassword = (password: string): Promise<string> => queued(() => hash(canonical(password)));

/** A hash as slow to crack as a password's, but repeatable: the same value and salt give the same result. */
export const slowDigest = (value: string, salt: string): Promise<string> =>
  queued(() => hash(value, { salt: Buffer.from(digest(salt)) }));

let decoy: Promise<string> | undefined;

/** Takes as long without a hash as with one, so the delay does not tell whether an account exists. */
export function isPassword(password: string, passwordHash: string | null | undefined): Promise<boolean> {
  return queued(async () => {
    decoy ??= hash(unguessable());
    return verify(passwordHash ?? (await decoy), canonical(password));
  });
}
