import type { Day } from '../../src/domain/days';
import type { Kobo } from '../../src/domain/money';
import { inChunks, known } from '../db/sets';
import type { WriteScope } from '../write';
import { adjust, NORMAL_SIDE, openAccounts, type Account } from './accounts';

export interface Transfer {
  debit: Account;
  credit: Account;
  amount: Kobo;
}

export interface Entry {
  /** That of the request behind it. It is unique, so no request is ever posted twice. */
  reference: string;
  kind: string;
  /** Today, unless given. */
  bookedOn?: Day;
  /** Transfers of nothing are left out. */
  transfers: Transfer[];
}

export async function post(scope: WriteScope, entries: readonly Entry[]): Promise<void> {
  const lines = entries.flatMap(({ reference, transfers }) =>
    transfers.filter((transfer) => transfer.amount !== 0).map((transfer) => ({ ...transfer, reference })),
  );
  const rowOf = await openAccounts(
    scope,
    lines.flatMap((line) => [line.debit, line.credit]),
  );
  await adjust(
    scope,
    'balance',
    lines.flatMap((line) =>
      (['debit', 'credit'] as const).map(
        (side) => [rowOf(line[side]), (NORMAL_SIDE[line[side].kind] === side ? 1 : -1) * line.amount] as const,
      ),
    ),
  );

  const posted = {
    cooperativeId: scope.cooperative.id,
    postedBy: scope.actor?.id ?? null,
    postedAt: scope.now.toISOString(),
  };
  const saved = await inChunks(entries, (chunk) =>
    scope.db
      .insertInto('entries')
      .values(chunk.map(({ reference, kind, bookedOn = scope.today }) => ({ ...posted, reference, kind, bookedOn })))
      .returning(['id', 'reference'])
      .execute(),
  );
  const entryIds = new Map(saved.map((entry) => [entry.reference, entry.id]));
  await inChunks(lines, (chunk) =>
    scope.db
      .insertInto('lines')
      .values(
        chunk.map((line) => ({
          entryId: known(entryIds.get(line.reference)),
          debitAccountId: rowOf(line.debit).id,
          creditAccountId: rowOf(line.credit).id,
          amount: line.amount,
        })),
      )
      .execute(),
  );
}
