// What the stored lines say that the bank holds.
import type { Selectable } from 'kysely';
import type { Day } from '../../../src/domain/days';
import { kobo, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { groupBy } from '../../platform/base/sets';
import type { Tables } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';

export type LineRow = Selectable<Tables['bankLines']>;
type Moved = Pick<LineRow, 'day' | 'amount' | 'balance'>;

export const linesIn = ({ db, cooperative }: Scope) =>
  db.selectFrom('bankLines').selectAll('bankLines').where('bankLines.cooperativeId', '=', cooperative.id);

export const accountsIn = ({ db, cooperative }: Scope) =>
  db
    .selectFrom('bankAccounts')
    .select(['id', 'name'])
    .where('cooperativeId', '=', cooperative.id)
    .orderBy('id')
    .execute();

/** Money that the bank's balance shows to have moved, and that no stored line has. */
export interface Gap {
  after: Day;
  before: Day;
  amount: Kobo;
}

export interface Course {
  opening: Kobo;
  closing: Kobo;
  lastDate: Day;
  gaps: Gap[];
}

/**
 * A day's lines as runs in which each starts from the balance of the one before. They cannot go by id, since uploads
 * come in any order and may meet in the middle of a day.
 */
function endsOf(lines: readonly Moved[], carried: Kobo | undefined): { opens: Kobo; closes: Kobo } | undefined {
  const known = lines.flatMap(({ balance, amount }) =>
    balance === null ? [] : [{ from: kobo(balance - amount), to: balance }],
  );
  if (known.length < lines.length) return undefined;
  const counts = new Map<Kobo, number>();
  for (const { from, to } of known) counts.set(from, (counts.get(from) ?? 0) + 1).set(to, (counts.get(to) ?? 0) - 1);
  const starts = known.map(({ from }) => from).filter((from) => mustExist(counts.get(from)) > 0);
  const ends = known.map(({ to }) => to).filter((to) => mustExist(counts.get(to)) < 0);
  const opens =
    (starts.length > 0 ? starts : [...counts.keys()]).find((each) => each === carried) ??
    starts[0] ??
    mustExist(known[0]).from;
  return { opens, closes: ends.at(-1) ?? opens };
}

/** For one account's lines, in order of day. Where the first statement has no balances, it opens at nothing. */
export function courseOf(lines: readonly Moved[]): Course {
  const gaps: Gap[] = [];
  let [opening, held, lastDate]: [Kobo, Kobo | undefined, Day] = [ZERO, undefined, mustExist(lines[0]).day];
  let movedUnknown = 0;
  for (const [day, own] of groupBy(lines, (line) => line.day)) {
    const moved = sum(own.map(({ amount }) => amount));
    const ends = endsOf(own, held);
    if (ends && held === undefined) opening = held = ends.opens;
    if (held === undefined) movedUnknown += moved;
    else {
      const missing = ends ? kobo(ends.closes - held - moved) : ZERO;
      if (missing !== 0) gaps.push({ after: lastDate, before: day, amount: missing });
      held = kobo(held + moved + missing);
    }
    lastDate = day;
  }
  if (held === undefined) return { opening, closing: kobo(movedUnknown), lastDate, gaps };
  return { opening: kobo(opening - movedUnknown), closing: held, lastDate, gaps };
}

/** Each account that has a line by the close of `day`. */
export async function coursesAt(scope: Scope, day: Day): Promise<(Course & { name: string })[]> {
  const lines = await linesIn(scope)
    .clearSelect()
    .select(['accountId', 'day', 'amount', 'balance'])
    .where('day', '<=', day)
    .orderBy('day')
    .orderBy('id')
    .execute();
  const byAccount = groupBy(lines, ({ accountId }) => accountId);
  return (await accountsIn(scope)).flatMap(({ id, name }) => {
    const own = byAccount.get(id);
    return own ? [{ ...courseOf(own), name: name ?? 'Bank account' }] : [];
  });
}

export async function latestBalance(scope: Scope): Promise<{ balance: Kobo; date: Day } | null> {
  const courses = await coursesAt(scope, scope.today);
  const date = courses
    .map(({ lastDate }) => lastDate)
    .sort()
    .at(-1);
  return date ? { date, balance: sum(courses.map(({ closing }) => closing)) } : null;
}
