import { sql } from 'kysely';
import { initially, OWNED, refers, type Schema } from './schema';

export async function createLedger(schema: Schema): Promise<void> {
  await schema.table(
    'accounts',
    {
      ...OWNED,
      kind: 'text',
      ownerId: 'integer',
      balance: ['bigint', initially(0)],
      reserved: ['bigint', initially(0)],
    },
    // Only the cooperative's own accounts (owner 0) may go below zero.
    (table) => table.addCheckConstraint('no_overdraft', sql`reserved >= 0 and (owner_id = 0 or balance >= reserved)`),
  );
  await schema.index('accounts', ['cooperativeId', 'ownerId', 'kind'], { unique: true });

  await schema.table('entries', {
    ...OWNED,
    reference: 'text',
    kind: 'text',
    description: 'text',
    searchText: 'text',
    accountKinds: 'text',
    memberId: ['integer?', refers('members')],
    reversesId: ['integer?', refers('entries')],
    bookedOn: 'text',
    postedBy: ['integer?', refers('users')],
    postedAt: 'text',
  });
  await schema.index('entries', ['cooperativeId', 'reference'], { unique: true });
  await schema.index('entries', ['cooperativeId', 'bookedOn', 'id', 'accountKinds']);
  await schema.index('entries', ['cooperativeId', 'memberId', 'bookedOn', 'id']);
  await schema.index('entries', ['reversesId'], { unique: true, where: 'reverses_id is not null' });
  await schema.appendOnly('entries');

  // A line names both its sides and one amount, so an unbalanced entry cannot be written.
  await schema.table(
    'lines',
    {
      id: 'id',
      entryId: ['integer', refers('entries')],
      debitAccountId: ['integer', refers('accounts')],
      creditAccountId: ['integer', refers('accounts')],
      amount: 'bigint',
    },
    (table) => table.addCheckConstraint('real_transfer', sql`amount > 0 and debit_account_id <> credit_account_id`),
  );
  for (const column of ['entryId', 'debitAccountId', 'creditAccountId']) await schema.index('lines', [column]);
  await schema.appendOnly('lines');

  await schema.table('dayTotals', {
    cooperativeId: ['integer', refers('cooperatives')],
    bookedOn: 'text',
    kind: 'text',
    debit: 'text',
    credit: 'text',
    amount: 'bigint',
  });
  await schema.index('dayTotals', ['cooperativeId', 'bookedOn', 'kind', 'debit', 'credit'], { unique: true });

  await schema.table('tallies', {
    cooperativeId: ['integer', refers('cooperatives')],
    list: 'text',
    part: 'text',
    count: 'bigint',
    amount: 'bigint',
  });
  await schema.index('tallies', ['cooperativeId', 'list', 'part'], { unique: true });

  await schema.table('lockedMonths', {
    cooperativeId: ['integer', refers('cooperatives')],
    month: 'text',
    lockedAt: 'text',
  });
  await schema.index('lockedMonths', ['cooperativeId', 'month'], { unique: true });

  await schema.table(
    'reservations',
    { id: 'id', accountId: ['integer', refers('accounts')], reference: 'text', amount: 'bigint' },
    (table) => table.addCheckConstraint('real_reservation', sql`amount > 0`),
  );
  await schema.index('reservations', ['reference', 'accountId'], { unique: true });
}
