import type { UnpaidMonth } from '../../contract/overview';
import type { Month } from '../../domain/days';
import { LIMITS } from '../../domain/limits';
import { activeMember, type Env } from '../env';

/** The active profile's outstanding months from every page of the server's list, oldest first. */
export async function loadOutstanding(env: Env, signal: AbortSignal): Promise<UnpaidMonth[]> {
  const code = activeMember(env).membershipCode;
  const read = (page: number) => env.api.contributions.outstandingOf(code, { page, per_page: LIMITS.perPage }, signal);
  const first = await read(1);
  const others = await Promise.all(Array.from({ length: first.last_page - 1 }, (_, index) => read(index + 2)));
  return (
    [first, ...others]
      .flatMap(({ data }) => data)
      // The base API promises only this list's total.
      .filter(({ month }) => month)
      .sort((a, b) => a.month.localeCompare(b.month))
  );
}

/** The oldest of these months, as many as one payment can take. */
export const oldestPayable = (oldestFirst: readonly UnpaidMonth[]): Month[] =>
  oldestFirst.slice(0, LIMITS.monthsAtOnce).map(({ month }) => month);
