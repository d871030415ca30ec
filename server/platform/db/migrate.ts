import { sql } from 'kysely';
import type { Database } from './database';
import { createPlatform } from './migrations/001-platform';
import { createPeople } from './migrations/002-people';
import { createLedger } from './migrations/003-ledger';
import { createWallets } from './migrations/004-wallets';
import { createContributions } from './migrations/005-contributions';
import { createLoansAndWithdrawals } from './migrations/006-loans';
import { createNotifications } from './migrations/007-notifications';
import { createBatches } from './migrations/008-batches';
import { createInvestments } from './migrations/009-investments';
import { createCorrectionsAndDistributions } from './migrations/010-books';
import { addValueDays } from './migrations/011-value-days';
import { addEndings } from './migrations/012-endings';
import { addSearch } from './migrations/013-search';
import { addMessages } from './migrations/014-messages';
import { createSignIns } from './migrations/015-sign-ins';
import { addDualControl } from './migrations/016-dual-control';
import { addRegisterAndPayroll } from './migrations/017-payroll';
import { addBankAndPayouts } from './migrations/018-bank';
import { addCreditAndLeaving } from './migrations/019-credit';
import { Schema } from './migrations/schema';
import type { Db } from './tables';

const MIGRATIONS: Record<string, (schema: Schema) => Promise<void>> = {
  '001-platform': createPlatform,
  '002-people': createPeople,
  '003-ledger': createLedger,
  '004-wallets': createWallets,
  '005-contributions': createContributions,
  '006-loans': createLoansAndWithdrawals,
  '007-notifications': createNotifications,
  '008-batches': createBatches,
  '009-investments': createInvestments,
  '010-books': createCorrectionsAndDistributions,
  '011-value-days': addValueDays,
  '012-endings': addEndings,
  '013-search': addSearch,
  '014-messages': addMessages,
  '015-sign-ins': createSignIns,
  '016-dual-control': addDualControl,
  '017-payroll': addRegisterAndPayroll,
  '018-bank': addBankAndPayouts,
  '019-credit': addCreditAndLeaving,
};

export const ALL_MIGRATIONS: readonly string[] = Object.keys(MIGRATIONS);
export const HISTORY = 'kysely_migration';

/** The first of `names` that this release does not have in that place. */
export const unknownMigration = (names: readonly string[]): string | undefined =>
  names.find((name, index) => name !== ALL_MIGRATIONS[index]);

/** Refuses a database that a later release has changed. */
export async function appliedMigrations({ copying }: Database, db: Db): Promise<string[]> {
  if (!(await copying.hasTable(db, HISTORY))) return [];
  const { rows } = await sql<{ name: string }>`select name from ${sql.id(HISTORY)}`.execute(db);
  const names = rows.map(({ name }) => name).sort();
  const unknown = unknownMigration(names);
  if (!unknown) return names;
  throw new NewerDatabase(
    `It is from a newer release of Amana (migration ${unknown}). Install that release or a later one.`,
  );
}

export class NewerDatabase extends Error {}

/** Runs those of the first `count` that are missing. Kysely's migrator cannot join the transaction of a restore. */
export async function migrate(database: Database, tx: Db, count = ALL_MIGRATIONS.length): Promise<void> {
  await database.lockServer(tx);
  const { length: done } = await appliedMigrations(database, tx);
  const history = sql.id(HISTORY);
  if (done === 0) {
    await sql`create table if not exists ${history} (name text primary key, "timestamp" text not null)`.execute(tx);
  }
  const schema = new Schema(tx as Schema['db'], database.ddl);
  for (const [name, up] of Object.entries(MIGRATIONS).slice(done, count)) {
    await up(schema);
    await sql`insert into ${history} values (${name}, ${new Date().toISOString()})`.execute(tx);
  }
  await schema.run(database.ddl.afterMigrating);
}
