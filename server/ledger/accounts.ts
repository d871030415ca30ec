import { sql } from 'kysely';
import type { AccountKind } from '../../src/domain/books';
import { kobo, ZERO, type Kobo } from '../../src/domain/money';
import { mustExist } from '../../src/domain/mustExist';
import { Refusal } from '../platform/base/refusal';
import { distinct, inChunks } from '../platform/base/sets';
import { valuesTable } from '../platform/db/values';
import type { Scope } from '../platform/write/scope';

/** The side on which each kind of account grows. Its balance is stored on that side, so it is normally positive. */
export const NORMAL_SIDE = {
  bank: 'debit',
  loan: 'debit',
  unearnedMargin: 'credit',
  stock: 'debit',
  investmentsHeld: 'debit',
  expenses: 'debit',
  distributedSurplus: 'debit',
  savings: 'credit',
  investment: 'credit',
  profit: 'credit',
  wallet: 'credit',
  reserveFund: 'credit',
  educationFund: 'credit',
  income: 'credit',
  openingBalances: 'credit',
} as const satisfies Record<AccountKind, 'debit' | 'credit'>;

/** How much an account of this kind grows when it is debited by this amount. A credit is a negative amount. */
export const growthOf = (kind: AccountKind, debited: number): Kobo =>
  kobo(NORMAL_SIDE[kind] === 'debit' ? debited : 0 - debited);

/** `ownerId` is the id of a member, wallet, loan or offer of goods, or 0 for the cooperative's own accounts. */
export interface Account {
  kind: AccountKind;
  ownerId: number;
}

export const ownAccount = (kind: AccountKind): Account => ({ kind, ownerId: 0 });
export const BANK = ownAccount('bank');
export const OPENING_BALANCES = ownAccount('openingBalances');
export const savingsOf = (memberId: number): Account => ({ kind: 'savings', ownerId: memberId });
export const investmentOf = (memberId: number): Account => ({ kind: 'investment', ownerId: memberId });
export const profitOf = (memberId: number): Account => ({ kind: 'profit', ownerId: memberId });
export const loanAccount = (loanId: number): Account => ({ kind: 'loan', ownerId: loanId });
export const marginAccount = (loanId: number): Account => ({ kind: 'unearnedMargin', ownerId: loanId });
export const stockAccount = (offerId: number): Account => ({ kind: 'stock', ownerId: offerId });
export const walletAccount = (walletId: number): Account => ({ kind: 'wallet', ownerId: walletId });
/** The account that a payment comes from: the member's wallet if it names one, otherwise the bank. */
export const walletOrBank = (walletId: number | null): Account => (walletId === null ? BANK : walletAccount(walletId));

export interface Totals {
  balance: Kobo;
  reserved: Kobo;
}

export const unreserved = ({ balance, reserved }: Totals): Kobo => kobo(balance - reserved);

type AccountRow = Account & Totals & { id: number };

export const keyOf = ({ kind, ownerId }: Account): string => `${kind}:${ownerId}`;

export async function readAccounts(scope: Scope, accounts: readonly Account[]): Promise<Map<string, AccountRow>> {
  const rows = await inChunks(distinct(accounts.map((account) => account.ownerId)), (ownerIds) =>
    scope.db
      .selectFrom('accounts')
      .select(['id', 'kind', 'ownerId', 'balance', 'reserved'])
      .where('cooperativeId', '=', scope.cooperative.id)
      .where('ownerId', 'in', ownerIds)
      .execute(),
  );
  return new Map(rows.map((row) => [keyOf(row), row]));
}

/** Returns a look-up of the accounts' totals. An account that has never been used holds zero. */
export async function balances(scope: Scope, accounts: readonly Account[]): Promise<(account: Account) => Totals> {
  const rows = await readAccounts(scope, accounts);
  return (account) => rows.get(keyOf(account)) ?? { balance: ZERO, reserved: ZERO };
}

/** Finds the accounts, opening those that are used for the first time. */
async function openAccounts(scope: Scope, accounts: readonly Account[]): Promise<(of: Account) => AccountRow> {
  const rows = await readAccounts(scope, accounts);
  const missing = new Map(accounts.filter((each) => !rows.has(keyOf(each))).map((each) => [keyOf(each), each]));
  const opened = await inChunks([...missing.values()], (chunk) =>
    scope.db
      .insertInto('accounts')
      .values(chunk.map(({ kind, ownerId }) => ({ kind, ownerId, cooperativeId: scope.cooperative.id })))
      .returning(['id', 'kind', 'ownerId', 'balance', 'reserved'])
      .execute(),
  );
  for (const row of opened) rows.set(keyOf(row), row);
  return (account) => mustExist(rows.get(keyOf(account)));
}

/**
 * Adds each change to its account's balance or reserved amount, and returns a look-up of the accounts' ids.
 * Callers check funds first, to give a better message. The check here and a CHECK in the database are the safety net.
 */
export async function adjust(
  scope: Scope,
  total: keyof Totals,
  changes: readonly (readonly [account: Account, by: number])[],
): Promise<(account: Account) => number> {
  const accounts = changes.map(([account]) => account);
  const rowOf = await openAccounts(scope, accounts);
  const net = new Map<AccountRow, number>();
  for (const [account, by] of changes) {
    const row = rowOf(account);
    net.set(row, (net.get(row) ?? 0) + by);
  }

  for (const [account, by] of net) {
    const after = { ...account, [total]: account[total] + by };
    if (account.ownerId !== 0 && after.balance < after.reserved) {
      throw new Refusal(422, `There is not enough in the ${account.kind} account for this.`);
    }
    if (!Number.isSafeInteger(after.balance)) throw new Refusal(422, 'This is more than one account can hold.');
  }
  const column = sql.ref(total);
  await inChunks([...net], async (chunk) => {
    const rows = valuesTable(chunk.map(([account, by]) => [account.id, by]));
    await sql`update accounts set ${column} = ${column} + column2 from ${rows} where id = column1`.execute(scope.db);
    return [];
  });
  return (account) => rowOf(account).id;
}
