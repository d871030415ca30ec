import { mustExist } from '../../../src/domain/mustExist';
import type { Db } from '../db/tables';
import { countOf, talliesOf } from '../db/tallies';
import type { Scope } from './scope';

/**
 * For a list whose every page needs all of its rows. Each cooperative's last result is kept until the terms or the day
 * change, or any process writes to it, which always adds to the audit log. It is for reads: a write must work afresh.
 */
export function keptUntilWrite<Terms extends unknown[], T>(work: (scope: Scope, ...terms: Terms) => Promise<T>) {
  const kept = new WeakMap<Db, Map<number, { key: string; result: Promise<T> }>>();
  return async (scope: Scope, ...terms: Terms): Promise<T> => {
    const { db, cooperative, today } = scope;
    const key = JSON.stringify([countOf(await talliesOf(db, cooperative.id, 'auditRecords')), today, terms]);
    const results = mustExist(kept.get(db) ?? kept.set(db, new Map()).get(db));
    const last = results.get(cooperative.id);
    if (last?.key === key) return last.result;
    const result = work(scope, ...terms);
    results.set(cooperative.id, { key, result });
    result.catch(() => results.delete(cooperative.id));
    return result;
  };
}
