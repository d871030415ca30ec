import type { Kobo } from '../../src/domain/money';
import { inChunks } from '../platform/base/sets';
import type { WriteScope } from '../platform/write/write';
import { adjust, type Account } from './accounts';

interface Reservation {
  /** The reference of the request that will take the money out. */
  reference: string;
  account: Account;
  amount: Kobo;
}

/** Sets money aside, so that nothing else can spend it while its request waits. */
export async function reserve(scope: WriteScope, reservations: readonly Reservation[]): Promise<void> {
  const wanted = reservations.filter((reservation) => reservation.amount !== 0);
  const idOf = await adjust(
    scope,
    'reserved',
    wanted.map(({ account, amount }) => [account, amount]),
  );
  await inChunks(wanted, (chunk) =>
    scope.db
      .insertInto('reservations')
      .values(chunk.map(({ reference, account, amount }) => ({ reference, amount, accountId: idOf(account) })))
      .execute(),
  );
}

/** Frees what these requests reserved. Call it before posting their entries. Calling it twice does no harm. */
export async function release(scope: WriteScope, references: readonly string[]): Promise<void> {
  const found = await inChunks(references, (chunk) =>
    scope.db
      .selectFrom('reservations')
      .innerJoin('accounts', 'accounts.id', 'reservations.accountId')
      .select(['reservations.id', 'kind', 'ownerId', 'amount', 'cooperativeId'])
      .where('reference', 'in', chunk)
      .execute(),
  );
  // Filtered here, because the same condition in SQL makes SQLite scan every account of the cooperative.
  const held = found.filter((each) => each.cooperativeId === scope.cooperative.id);
  await adjust(
    scope,
    'reserved',
    held.map((each) => [each, -1 * each.amount]),
  );
  const ids = held.map((each) => each.id);
  await inChunks(ids, (chunk) => scope.db.deleteFrom('reservations').where('id', 'in', chunk).execute());
}
