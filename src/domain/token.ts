import { jwtDecode } from 'jwt-decode';

export type TokenState = 'valid' | 'expired' | 'undecodable';

/** What the browser can tell without the server, which alone checks the signature. */
export function tokenState(token: string, now: Date): TokenState {
  try {
    const { exp = Infinity } = jwtDecode(token);
    return exp <= now.getTime() / 1000 ? 'expired' : 'valid';
  } catch {
    return 'undecodable';
  }
}
