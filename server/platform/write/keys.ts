// Idempotency keys: what a key was used for, and whether a write whose reply was lost has been saved.
import { Refusal } from '../base/refusal';
import { distinct } from '../base/sets';
import type { Db } from '../db/tables';
import type { Actor, Runtime } from './scope';

export interface Idempotency {
  userId: number;
  route: string;
  key: string;
  /** Names one try at sending it. */
  attempt?: string;
  fingerprint: string;
}

/** In place of a route, it marks an attempt whose sender has been told that it was not saved. */
const CALLED_OFF = 'called off';

export async function earlierResult(tx: Db, asked: Idempotency): Promise<string | undefined> {
  const { userId, route, key, attempt, fingerprint } = asked;
  const rows = await tx
    .selectFrom('idempotencyKeys')
    .select(['route', 'fingerprint', 'result'])
    .where((row) =>
      row.or([
        row.and({ userId, route, key }),
        ...(attempt ? [row.and({ userId, route: CALLED_OFF, key: attempt })] : []),
      ]),
    )
    .execute();
  const earlier = rows.find((row) => row.route === route);
  if (!earlier && rows.length > 0) {
    throw new Refusal(409, 'This arrived too late, and was not saved. Please send it again.');
  }
  if (earlier && earlier.fingerprint !== fingerprint) {
    throw new Refusal(409, 'This was already sent and saved with different details. Check what was saved first.');
  }
  return earlier?.result;
}

export async function keepResult(tx: Db, asked: Idempotency, result: unknown, usedAt: string): Promise<void> {
  const { userId, route, key, fingerprint } = asked;
  await tx
    .insertInto('idempotencyKeys')
    .values({ userId, route, key, fingerprint, result: JSON.stringify(result ?? null), usedAt })
    .execute();
}

/** Whether a write with this key was saved. If not, the attempt is called off, so that the answer stays true. */
export function settleAttempt({ database, clock }: Runtime, actor: Actor, key: string, attempt: string) {
  const userId = actor.id;
  const cooperatives = distinct([actor, ...actor.profiles].map(({ cooperativeId }) => cooperativeId));
  return database.writer.transaction().execute(async (tx) => {
    // A write that is under way holds one of these locks. Taken in order, two questions cannot block each other.
    for (const id of cooperatives.sort((a, b) => a - b)) await database.lockCooperative(tx, id);
    const saved = await tx
      .selectFrom('idempotencyKeys')
      .select('route')
      .where((row) => row.and({ userId, key }))
      .where('route', '<>', CALLED_OFF)
      .executeTakeFirst();
    if (saved) return true;
    const usedAt = clock.now().toISOString();
    await tx
      .insertInto('idempotencyKeys')
      .values({ userId, route: CALLED_OFF, key: attempt, fingerprint: '', result: '', usedAt })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return false;
  });
}
