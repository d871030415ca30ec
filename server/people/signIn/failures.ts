// Failed sign-ins are counted in the database, where every process sees them. One that cannot be stored at once, as
// during an import on SQLite or on a full disk, is counted in this process's memory instead.
import { sql } from 'kysely';
import { Refusal } from '../../platform/base/refusal';
import type { Database } from '../../platform/db/database';
import type { Runtime } from '../../platform/write/scope';

export const FAILURE_WINDOW_MINUTES = 15;
const MOST_FOR_AN_ACCOUNT = 10;
/** Generous, since an office or a whole mobile network may share an address. */
const MOST_FOR_AN_ADDRESS = 200;

export interface Attempt {
  /** A user's id or, for an unknown username, its digest. */
  account: number | string;
  address: string;
  passwordHash: string | null | undefined;
}

const unstored = new WeakMap<Database, (Attempt & { failedAt: string })[]>();

const keyOf = ({ account, address }: Attempt): string => `${account} ${address}`;

export async function refuseIfTooMany(
  { database, clock }: Runtime,
  attempt: Attempt,
  db = database.reader,
): Promise<void> {
  const since = new Date(clock.now().getTime() - FAILURE_WINDOW_MINUTES * 60_000).toISOString();
  const ending = ` ${attempt.address}`;
  const stored = await db
    .selectFrom('signInFailures')
    .select('attemptKey')
    .where(sql`substr(attempt_key, length(attempt_key) + 1 - ${sql.lit(ending.length)})`, '=', ending)
    .where('failedAt', '>', since)
    .execute();
  const inMemory = (unstored.get(database) ?? []).filter(({ failedAt }) => failedAt > since);
  unstored.set(database, inMemory);
  // Failures against an old password stop counting once it is changed, even if another process changed it.
  const remembered = inMemory.filter(
    ({ account, address, passwordHash }) =>
      address === attempt.address && (account !== attempt.account || passwordHash === attempt.passwordHash),
  );
  const ofAddress = [...stored.map(({ attemptKey }) => attemptKey), ...remembered.map(keyOf)];
  const ofAccount = ofAddress.filter((key) => key === keyOf(attempt));
  if (ofAccount.length < MOST_FOR_AN_ACCOUNT && ofAddress.length < MOST_FOR_AN_ADDRESS) return;
  const whose = ofAddress.length < MOST_FOR_AN_ADDRESS ? '' : ' from your network';
  throw new Refusal(429, `Too many failed sign-ins${whose}. Please try again in ${FAILURE_WINDOW_MINUTES} minutes.`);
}

/** Records a failed sign-in. It throws a 429 instead if another process has reached the limit meanwhile. */
export async function countFailure(runtime: Runtime, attempt: Attempt): Promise<void> {
  const { database, clock } = runtime;
  const failedAt = clock.now().toISOString();
  try {
    await database.writeAtOnce(async (tx) => {
      await refuseIfTooMany(runtime, attempt, tx);
      await tx
        .insertInto('signInFailures')
        .values({ attemptKey: keyOf(attempt), failedAt })
        .execute();
    });
  } catch (error) {
    if (!(error instanceof Refusal))
      unstored.set(database, [...(unstored.get(database) ?? []), { ...attempt, failedAt }]);
    if (!database.isOutage(error)) throw error;
  }
}
