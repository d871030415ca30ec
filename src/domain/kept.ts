/**
 * What the device keeps for whoever is signed in: drafts, writes that await an answer, and the last balances. Reading
 * is from memory. Nothing here fails: where storage is full or off, it lasts until the page is closed.
 */
export interface Kept {
  get(name: string): unknown;
  /** Resolves once it is stored. */
  set(name: string, value: unknown): Promise<void>;
  names(start: string): string[];
  /** Removes everything whose name starts so. */
  remove(start: string): void;
  /** Removes everything, of every user. */
  clear(): void;
  /** Reads what an earlier page or another tab has stored. */
  refresh(): Promise<void>;
}

export const DRAFTS = 'draft/';

/** Raise it when anything kept changes its shape. What another format left is then ignored. */
const FORMAT = 1;

export const keep = (kept: Kept, name: string, value: object): Promise<void> =>
  kept.set(name, { format: FORMAT, value });

export function recall<Value extends object>(kept: Kept, name: string): Value | undefined {
  const { format, value } = Object(kept.get(name)) as { format?: number; value?: Value };
  return format === FORMAT ? value : undefined;
}
