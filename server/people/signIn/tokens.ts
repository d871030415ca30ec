import { createSigner, createVerifier } from 'fast-jwt';
import { Refusal } from '../../platform/base/refusal';
import { unguessable } from '../../platform/base/secrets';
import type { Db } from '../../platform/db/tables';
import type { Actor, Runtime } from '../../platform/write/scope';
import { findActor } from '../directory/actors';

const LIFETIME_SECONDS = 12 * 60 * 60;

interface Claims {
  sub: string;
  version: number;
  /** The sign-in's id. The first release's tokens have none. */
  jti?: string;
  iat: number;
  exp: number;
}

/** What a token says of itself. */
export interface SignIn {
  id: string;
  userId: number;
  tokenVersion: number;
  startedAt: string;
  expiresAt: string;
}

const instantOf = (seconds: number): string => new Date(seconds * 1000).toISOString();

// Not a hash of the token, whose signature can be spelt in more than one way.
const idOf = ({ jti, sub, version, iat }: Claims): string => jti ?? `${sub}-${version}-${iat}`;

export interface Tokens {
  issue(user: { id: number; tokenVersion: number }): string;
  /** Returns undefined for a token that is forged, malformed or expired. */
  read(token: string): Claims | undefined;
}

/** The signing key is made on the first start and kept in the database, so every process honours every token. */
export async function loadTokens({ database, clock }: Runtime): Promise<Tokens> {
  const name = 'token-signing-key';
  await database.writer
    .insertInto('secrets')
    .values({ name, value: unguessable() + unguessable() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const secret = database.reader.selectFrom('secrets').select('value').where('name', '=', name);
  const { value: key } = await secret.executeTakeFirstOrThrow();

  const sign = createSigner({ key, algorithm: 'HS256' });
  // Expiry is checked in `read`, against the runtime's clock.
  const verify = createVerifier({ key, algorithms: ['HS256'], ignoreExpiration: true });
  const seconds = (): number => Math.floor(clock.now().getTime() / 1000);
  return {
    issue({ id, tokenVersion }) {
      const iat = seconds();
      return sign({ sub: String(id), version: tokenVersion, jti: unguessable(), iat, exp: iat + LIFETIME_SECONDS });
    },
    read(token) {
      try {
        const claims = verify(token) as Claims;
        return claims.exp > seconds() ? claims : undefined;
      } catch {
        return undefined;
      }
    },
  };
}

const ended = (): Refusal => new Refusal(401, 'Your session has ended. Please log in again.');

function claimsIn(tokens: Tokens, authorization = ''): Claims {
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (!token) throw new Refusal(401, 'Please log in.');
  const claims = tokens.read(token);
  if (!claims) throw ended();
  return claims;
}

export function signInOf(tokens: Tokens, authorization: string | undefined): SignIn {
  const claims = claimsIn(tokens, authorization);
  const { sub, version, iat, exp } = claims;
  return {
    id: idOf(claims),
    userId: Number(sub),
    tokenVersion: version,
    startedAt: instantOf(iat),
    expiresAt: instantOf(exp),
  };
}

/** Roles and permissions are read afresh each time, so taking one away holds from the next request. */
export async function authenticate(db: Db, tokens: Tokens, authorization: string | undefined): Promise<Actor> {
  const claims = claimsIn(tokens, authorization);
  const actor = await findActor(db, Number(claims.sub), claims.version, idOf(claims));
  if (!actor) throw ended();
  return actor;
}
