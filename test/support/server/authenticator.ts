// An authenticator app, written from RFC 6238 and RFC 4648, so that the server's library is not tested against itself.
import { createHmac } from 'node:crypto';
import { ok, type Client } from './client';

const BASE_32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
export const STEP = 30_000;

export function codeAt(secret: string, time: Date | number): string {
  const bits = secret.replaceAll(/./g, (letter) => BASE_32.indexOf(letter).toString(2).padStart(5, '0'));
  const key = Buffer.from(bits.match(/.{8}/g)!.map((byte) => parseInt(byte, 2)));
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(Number(time) / STEP)));
  const hash = createHmac('sha1', key).update(counter).digest();
  return String((hash.readUInt32BE(hash[19]! & 0xf) & 0x7fffffff) % 1e6).padStart(6, '0');
}

/** Six digits that are no code of this time, nor of the step before or after. */
export const wrongCodeAt = (secret: string, time: Date | number): string =>
  ['000000', '111111', '222222', '333333'].find((guess) =>
    [-STEP, 0, STEP].every((drift) => codeAt(secret, Number(time) + drift) !== guess),
  )!;

/** Sets one up with the code of the step before `now`, so that the present code is still unused. */
export async function setUpFactor(user: Pick<Client, 'get' | 'post'>, currentPassword: string, now: Date) {
  const { secret } = await ok(user.get('/auth/second-factor/secret'));
  const code = codeAt(secret, Number(now) - STEP);
  const { recoveryCodes } = await ok(user.post('/auth/second-factor', { currentPassword, secret, code }));
  return { secret, recoveryCodes };
}
