import type { Db } from '../../platform/db/tables';
import { forgetFailures, forgetWrongCodes, removeOldFailures } from './failures';
import { endPasswordLinks } from './passwordLinks';

/** Deletes all that is kept about how a user signs in, but for their own row. */
export async function eraseSignInRecords(db: Db, userId: number): Promise<void> {
  for (const table of ['signIns', 'secondFactors', 'usedCodes'] as const) {
    await db.deleteFrom(table).where('userId', '=', userId).execute();
  }
  await endPasswordLinks(db, [userId]);
  await forgetFailures(db, userId);
  await forgetWrongCodes(db, userId);
}

const HOUR = 60 * 60 * 1000;

export async function eraseExpiredSignInRecords(db: Db, now: Date): Promise<void> {
  await removeOldFailures(db, now);
  await db.deleteFrom('passwordCodes').where('expiresAt', '<', now.toISOString()).execute();
  // An hour late: a server whose clock is behind must still find an ended token, and a replaced link still counts.
  const anHourAgo = new Date(now.getTime() - HOUR).toISOString();
  for (const table of ['signIns', 'usedCodes', 'emailChanges'] as const) {
    await db.deleteFrom(table).where('expiresAt', '<', anHourAgo).execute();
  }
}
