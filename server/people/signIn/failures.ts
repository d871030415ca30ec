// Failed sign-ins are counted in the database, where every process sees them. One that cannot be stored at once, as
// during an import on SQLite or on a full disk, is counted in this process's memory instead.
import { sql } from 'kysely';
import { Refusal } from '../../platform/base/refusal';
import type { Database } from '../../platform/db/database';
import type { Db } from '../../platform/db/tables';
import type { Runtime } from '../../platform/write/scope';

const FAILURE_WINDOW_MINUTES = 15;
const MOST_FOR_AN_ACCOUNT = 10;
/** Generous, since an office or a whole mobile network may share an address. */
const MOST_FOR_AN_ADDRESS = 200;

/** Six digits could be guessed in time from many addresses, so wrong codes are counted for the user, and for longer. */
const CODE_WINDOW_MINUTES = 24 * 60;
const MOST_CODES = { inWindow: 5, inADay: 20 };
const APP_CODES = 'app-codes';

export interface Attempt {
  /** A user's id or, for an unknown username, its digest. */
  account: number | string;
  address: string;
  passwordHash: string | null | undefined;
}

/** Its key does not start with the user's id, so a new password does not forgive it. */
export const attemptAtAppCode = (userId: number, secret: string): Attempt => ({
  account: APP_CODES,
  address: `user-${userId}`,
  passwordHash: secret,
});

interface Failure {
  attemptKey: string;
  failedAt: string;
}

const unstored = new WeakMap<Database, (Attempt & { failedAt: string })[]>();

const keyOf = ({ account, address }: Attempt): string => `${account} ${address}`;
const minutesBefore = (now: Date, minutes: number): string => new Date(now.getTime() - minutes * 60_000).toISOString();
const countedSince = (now: Date, { account }: Attempt): string =>
  minutesBefore(now, account === APP_CODES ? CODE_WINDOW_MINUTES : FAILURE_WINDOW_MINUTES);

/** Those that still count, from the attempt's address. */
async function failuresBefore(database: Database, db: Db, attempt: Attempt, now: Date): Promise<Failure[]> {
  const ending = ` ${attempt.address}`;
  const stored = await db
    .selectFrom('signInFailures')
    .selectAll()
    .where(sql`substr(attempt_key, length(attempt_key) + 1 - ${sql.lit(ending.length)})`, '=', ending)
    .where('failedAt', '>', countedSince(now, attempt))
    .execute();
  const inMemory = (unstored.get(database) ?? []).filter((each) => each.failedAt > countedSince(now, each));
  unstored.set(database, inMemory);
  // Failures against an old password stop counting once it is changed, even if another process changed it.
  const remembered = inMemory.filter(
    ({ account, address, passwordHash }) =>
      address === attempt.address && (account !== attempt.account || passwordHash === attempt.passwordHash),
  );
  return [...stored, ...remembered.map((each) => ({ attemptKey: keyOf(each), failedAt: each.failedAt }))];
}

function refuseTooManyCodes(failures: readonly Failure[], now: Date): void {
  const refusal = (when: string): Refusal =>
    new Refusal(429, `Too many wrong codes. Please use a recovery code, or try again ${when}.`);
  if (failures.length >= MOST_CODES.inADay) throw refusal('tomorrow');
  const recent = failures.filter(({ failedAt }) => failedAt > minutesBefore(now, FAILURE_WINDOW_MINUTES));
  if (recent.length >= MOST_CODES.inWindow) throw refusal(`in ${FAILURE_WINDOW_MINUTES} minutes`);
}

export async function refuseIfTooMany(
  { database, clock }: Runtime,
  attempt: Attempt,
  db = database.reader,
): Promise<void> {
  const now = clock.now();
  const ofAddress = await failuresBefore(database, db, attempt, now);
  if (attempt.account === APP_CODES) return refuseTooManyCodes(ofAddress, now);
  const ofAccount = ofAddress.filter(({ attemptKey }) => attemptKey === keyOf(attempt));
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

export async function forgetFailures(db: Db, userId: number): Promise<void> {
  await db.deleteFrom('signInFailures').where('attemptKey', 'like', `${userId} %`).execute();
}

export async function forgetWrongCodes(db: Db, userId: number): Promise<void> {
  await db
    .deleteFrom('signInFailures')
    .where('attemptKey', '=', keyOf(attemptAtAppCode(userId, '')))
    .execute();
}

export async function removeOldFailures(db: Db, now: Date): Promise<void> {
  const before = (minutes: number) =>
    db.deleteFrom('signInFailures').where('failedAt', '<', minutesBefore(now, minutes));
  await before(FAILURE_WINDOW_MINUTES).where('attemptKey', 'not like', `${APP_CODES} %`).execute();
  await before(CODE_WINDOW_MINUTES).execute();
}
