import { jwtDecode } from 'jwt-decode';

export type TokenState = 'valid' | 'expired' | 'undecodable';

/** Reads the token's state without checking its signature, which only the server can do. */
export function tokenState(token: string, now: Date): TokenState {
  try {
    const { exp = Infinity } = jwtDecode(token);
    return exp <= now.getTime() / 1000 ? 'expired' : 'valid';
  } catch {
    return 'undecodable';
  }
}
