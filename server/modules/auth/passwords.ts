import { hash, verify } from '@node-rs/argon2';
import { digest, unguessable } from '../../secrets';

// Phones and computers compose letters such as ọ differently; the password must match from either.
const canonical = (password: string): string => password.normalize('NFKC');

export const hashPassword = (password: string): Promise<string> => hash(canonical(password));

/** As costly to guess at as a password's hash, but the same each time for the same salt. */
export const slowDigest = (value: string, salt: string): Promise<string> =>
  hash(value, { salt: Buffer.from(digest(salt)) });

let decoy: Promise<string> | undefined;

/** Takes as long without a hash as with one, so the delay does not tell whether an account exists. */
export async function isPassword(password: string, passwordHash: string | null | undefined): Promise<boolean> {
  decoy ??= hashPassword(unguessable());
  return verify(passwordHash ?? (await decoy), canonical(password));
}
