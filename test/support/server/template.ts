import { openDatabase } from '../../../server/platform/db/open';
import { freshStorage, onPostgres } from './storage';

/** Migrates one PostgreSQL database before all of the tests, for each of them to copy. */
export async function setup() {
  if (!onPostgres) return undefined;
  const storage = await freshStorage();
  await (await openDatabase(storage)).close();
  process.env.TEST_TEMPLATE = storage.name;
  return () => storage.remove();
}
