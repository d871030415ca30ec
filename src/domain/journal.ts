// The writes that have left the device and have had no answer, so that a reload can still find out.
import { DRAFTS, keep, recall, type Kept } from './kept';

export interface SentWrite {
  key: string;
  attempt: string;
  /** Such as "withdrawal request". */
  noun: string;
  /** When it was sent, as an ISO instant. */
  at: string;
}

const FOLDER = 'write/';
const nameOf = (key: string): string => `${FOLDER}${key}/`;

export const noteWrite = (kept: Kept, write: SentWrite): Promise<void> => keep(kept, nameOf(write.key), write);
export const findWrite = (kept: Kept, key: string): SentWrite | undefined => recall(kept, nameOf(key));

/** A saved write's draft goes first, so that a reload at any moment cannot find it without the note that it was sent. */
export function forgetWrite(kept: Kept, key: string, isSaved: boolean): void {
  for (const name of isSaved ? kept.names(DRAFTS) : []) {
    if (recall<{ key: string }>(kept, name)?.key === key) kept.remove(name);
  }
  kept.remove(nameOf(key));
}

export const unansweredWrites = (kept: Kept): SentWrite[] =>
  kept.names(FOLDER).flatMap((name) => recall<SentWrite>(kept, name) ?? []);
