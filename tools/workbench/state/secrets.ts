// Keeps passwords, tokens and codes out of the record.
import { LIMITS } from '../../../src/domain/limits';

export const HIDDEN = '[hidden]';

/** By a field's label or `autocomplete`, or a parameter's name. A membership code is no secret. */
export const namesSecret = (name: string): boolean =>
  /password|token|secret|(verification|reset|one-time).?code/i.test(name);

/** A session token, or anything as long and unbroken as the server's codes. */
const SECRET_SHAPE = /([\w-]+\.)?eyJ[\w.-]*|[\w-]{32,}/g;
const CODE_IN_PATH = /(\/(?:resetpassword|verify\/email)\/)[^/?\s”]+/g;

const literally = (text: string): string => text.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** `known` are the secrets typed so far, which may also have been typed where they do not belong. */
export function scrubbed(text: string, known: readonly string[] = []): string {
  // The longest first, since one may hold another. A very short one is no password, and would blot out ordinary words.
  const forms = known
    .filter(({ length }) => length >= LIMITS.shortestPassword)
    .flatMap((secret) => [secret, encodeURIComponent(secret)])
    .sort((a, b) => b.length - a.length);
  const shapeless = text.replaceAll(CODE_IN_PATH, `$1${HIDDEN}`).replaceAll(SECRET_SHAPE, HIDDEN);
  return forms.reduce((rest, form) => rest.replaceAll(new RegExp(literally(form), 'gi'), HIDDEN), shapeless);
}

/** The path and query. A search is sent as it is typed, so it could hold a part of a secret that nothing would recognise. */
export function addressOf({ pathname, searchParams }: URL): string {
  const query = [...searchParams].map(
    ([name, value]) => `${name}=${name === 'search' || namesSecret(name) ? '…' : value}`,
  );
  return scrubbed(pathname + (query.length > 0 ? `?${query.join('&')}` : ''));
}
