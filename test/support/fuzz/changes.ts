import { sql } from 'kysely';
import type { Db } from '../../../server/platform/db/tables';
import { onPostgres, tablesIn } from '../server/storage';

/** Returns a function that names the tables changed since it was last called. Reading them all would be too slow. */
export async function watchChanges(db: Db) {
  const run = (statement: string) => sql.raw<{ name: string }>(statement).execute(db);
  const tables = await tablesIn(db);
  await run('create table changed (name text)');
  if (onPostgres) {
    await run(`create function note() returns trigger language plpgsql
      as $$ begin insert into changed values (tg_table_name); return null; end $$`);
  }
  for (const { name } of tables) {
    for (const change of ['insert', 'update', 'delete']) {
      const action = onPostgres ? 'execute function note()' : `begin insert into changed values ('${name}'); end`;
      await run(`create trigger ${name}_${change}_noted after ${change} on ${name} for each row ${action}`);
    }
  }
  return async () => [...new Set((await run('delete from changed returning name')).rows.map(({ name }) => name))];
}
