import { createHash } from 'node:crypto';
import { Refusal } from './refusal';

/** A hash of a preview's figures. The confirmation sends it back, to show which figures the officer saw. */
export const fingerprintOf = (figures: unknown): string =>
  createHash('sha256').update(JSON.stringify(figures)).digest('base64url');

export function requireUnchanged(seen: string | null, fingerprint: string): void {
  if (seen !== null && seen !== fingerprint) {
    throw new Refusal(409, 'The figures have changed since the preview. Check them and confirm again.');
  }
}
