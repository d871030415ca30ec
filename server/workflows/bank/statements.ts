// Stores a statement's lines, each once however uploads overlap.
import type { z } from 'zod';
import type { statement, statementOutcome } from '../../../src/contract/bank';
import type { Page } from '../../../src/contract/paging';
import { formatDay, latestOf } from '../../../src/domain/days';
import { LIMITS } from '../../../src/domain/limits';
import { formatMoney, kobo, sum, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { fold, listSome, plural } from '../../../src/domain/text';
import { fingerprintOf } from '../../platform/base/fingerprint';
import { notFound, Refusal, refuseField } from '../../platform/base/refusal';
import { groupBy, inChunks } from '../../platform/base/sets';
import { paginate, searchTextOf, type Paging } from '../../platform/db/paging';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { accountsIn, courseOf, linesIn, type Gap, type LineRow } from './balances';
import type { ReadLine } from './running';

type Keyed = ReadLine & Pick<LineRow, 'textKey'>;
type Stored = Pick<LineRow, 'accountId' | 'day' | 'amount' | 'balance' | 'textKey'>;
type Account = { id?: number; name: string | null };
export type Outcome = z.output<typeof statementOutcome>;

const openingOf = ({ balance, amount }: ReadLine): Kobo | null => (balance === null ? null : kobo(balance - amount));

/**
 * Pairs each line with at most one that is stored, so two real, equal lines are both kept. On its first and last day a
 * file may have only some lines, and there the balance tells equal ones apart.
 */
function compare(lines: readonly Keyed[], stored: readonly Stored[]): { fresh: Keyed[]; lacking: Stored[] } {
  const days = lines.map(({ day }) => day).sort();
  const isInside = ({ day }: Pick<Stored, 'day'>): boolean => day > mustExist(days[0]) && day < mustExist(days.at(-1));
  const tests: [keyOf: (line: Keyed | Stored) => unknown, agree: (line: Keyed, old: Stored) => boolean][] = [
    [({ balance }) => balance, ({ balance }) => balance !== null],
    [({ textKey }) => textKey, (line, old) => line.balance === null || old.balance === null || isInside(line)],
  ];
  let [fresh, left] = [[...lines], [...stored]];
  for (const [keyOf, agree] of tests) {
    const key = (line: Keyed | Stored): string => [line.day, line.amount, keyOf(line)].join();
    const byKey = groupBy(left, key);
    fresh = fresh.filter((line) => {
      const twins = byKey.get(key(line)) ?? [];
      const at = twins.findIndex((old) => agree(line, old));
      return at < 0 || twins.splice(at, 1).length === 0;
    });
    left = [...byKey.values()].flat();
  }
  return { fresh, lacking: left.filter(isInside) };
}

/** By its name, or else the account whose lines this file repeats or continues. */
async function accountFor(
  scope: Scope,
  name: string | null,
  lines: readonly Keyed[],
  stored: Map<number, Stored[]>,
): Promise<Account> {
  const accounts = await accountsIn(scope);
  const named = accounts.find((each) => name !== null && fold(each.name ?? '') === fold(name));
  if (named) return named;
  const joins = ({ id }: { id: number }): boolean => {
    const own = stored.get(id) ?? [];
    const opening = openingOf(mustExist(lines[0]));
    return (
      compare(lines, own).fresh.length < lines.length || (!!opening && own.some(({ balance }) => balance === opening))
    );
  };
  const [joined, rival] = accounts.filter((each) => name === null || each.name === null).filter(joins);
  if (joined && !rival) return { id: joined.id, name: name ?? joined.name };
  if (name === null && accounts.length > 1) {
    const known = listSome(accounts.flatMap((each) => each.name ?? []));
    throw refuseField(
      422,
      'account',
      `The statement does not say which account it is of. Give its number. You have ${known}.`,
    );
  }
  if (accounts.length >= LIMITS.bankAccounts)
    throw refuseField(422, 'account', `A cooperative can have at most ${LIMITS.bankAccounts} bank accounts.`);
  return (name === null && accounts[0]) || { name };
}

export const gapInWords = ({ after, before, amount }: Gap): string =>
  `There is a gap between ${formatDay(after)} and ${formatDay(before)}: the balance ${amount > 0 ? 'rose' : 'fell'} by ` +
  `${formatMoney(kobo(Math.abs(amount)))} in lines that have not been uploaded.`;

export interface Planned {
  account: Account;
  fresh: Keyed[];
  outcome: Outcome;
}

export async function planStatement(scope: Scope, read: readonly ReadLine[], name: string | null): Promise<Planned> {
  const lines = read.map((line) => ({ ...line, textKey: fingerprintOf(fold(line.narration)).slice(0, 16) }));
  const all = await linesIn(scope)
    .clearSelect()
    .select(['accountId', 'day', 'amount', 'balance', 'textKey'])
    .orderBy('id')
    .execute();
  const byAccount = groupBy(all, ({ accountId }) => accountId);
  const account = await accountFor(scope, name, lines, byAccount);
  const stored = byAccount.get(account.id ?? 0) ?? [];
  const { fresh, lacking } = compare(lines, stored);
  const [first, last] = [mustExist(lines[0]), mustExist(lines.at(-1))];
  const days = lines.map(({ day }) => day).sort();
  const [startDate, endDate] = [mustExist(days[0]), latestOf(first.day, days.at(-1))];
  const { gaps } = courseOf([...stored, ...fresh].sort((a, b) => a.day.localeCompare(b.day)));
  const warnings = [
    ...gaps.filter(({ after, before }) => before >= startDate && after <= endDate).map(gapInWords),
    lacking.length > 0 &&
      `It lacks ${plural(lacking.length, 'line')} that this account already has for these days. If it is of another account, give that account's number.`,
    last.balance === null && 'It has no balances, so it could not be checked for missing lines.',
  ].filter((warning) => typeof warning === 'string');
  const total = (sign: number): Kobo => sum(fresh.map(({ amount }) => kobo(Math.max(amount * sign, 0))));
  const figures = { added: fresh.length, known: lines.length - fresh.length, moneyIn: total(1), moneyOut: total(-1) };
  const balances = { openingBalance: openingOf(first), closingBalance: last.balance };
  return {
    account,
    fresh,
    outcome: { id: null, account: account.name, startDate, endDate, ...balances, ...figures, warnings },
  };
}

export async function saveStatement(scope: WriteScope, { account, fresh, outcome }: Planned): Promise<Outcome> {
  const { db } = scope;
  const owned = { cooperativeId: scope.cooperative.id };
  const { startDate, endDate, openingBalance, closingBalance, added } = outcome;
  scope.audit('cooperative', owned.cooperativeId, { startDate, endDate, lines: added });
  if (account.id)
    await db.updateTable('bankAccounts').set({ name: account.name }).where('id', '=', account.id).execute();
  if (added === 0) return outcome;
  const accountId =
    account.id ??
    (
      await db
        .insertInto('bankAccounts')
        .values({ ...owned, name: account.name })
        .returning('id')
        .executeTakeFirstOrThrow()
    ).id;
  const { id } = await db
    .insertInto('bankStatements')
    .values({
      ...owned,
      accountId,
      startDate,
      endDate,
      openingBalance,
      closingBalance,
      added,
      uploadedAt: scope.now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const rows = fresh.map(({ place: _place, ...line }) => ({
    ...line,
    ...owned,
    accountId,
    statementId: id,
    unmatched: line.amount,
    searchText: searchTextOf(line.narration, line.bankReference),
  }));
  await inChunks(rows, (chunk) => db.insertInto('bankLines').values(chunk).execute());
  return { ...outcome, id };
}

const statementsIn = ({ db, cooperative }: Scope) =>
  db
    .selectFrom('bankStatements')
    .innerJoin('bankAccounts', 'bankAccounts.id', 'accountId')
    .selectAll('bankStatements')
    .select('name as account')
    .where('bankStatements.cooperativeId', '=', cooperative.id);

export const pageOfStatements = (scope: Scope, paging: Paging): Promise<Page<z.output<typeof statement>>> =>
  paginate(statementsIn(scope).orderBy('endDate', 'desc').orderBy('bankStatements.id', 'desc'), paging, (rows) => rows);

/** For a wrong upload. It takes the lines that the upload added. */
export async function removeStatement(scope: WriteScope, id: number): Promise<z.output<typeof statement>> {
  const { db } = scope;
  const found = await statementsIn(scope)
    .where('bankStatements.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('The statement'));
  const matched = await linesIn(scope).where('statementId', '=', id).whereRef('unmatched', '<>', 'amount').execute();
  if (matched.length > 0)
    throw new Refusal(409, `This statement has ${plural(matched.length, 'matched line')}. Undo those matches first.`);
  await db.deleteFrom('bankLines').where('statementId', '=', id).execute();
  await db.deleteFrom('bankStatements').where('id', '=', id).execute();
  const inUse = db.selectFrom('bankStatements').select('accountId');
  await db.deleteFrom('bankAccounts').where('id', '=', found.accountId).where('id', 'not in', inUse).execute();
  scope.audit('cooperative', scope.cooperative.id, {
    startDate: found.startDate,
    endDate: found.endDate,
    lines: found.added,
  });
  return found;
}
