// Waiting for the disk is the dearest part of a small write, so writes that arrive together share one commit.
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { sql } from 'kysely';
import { mustExist } from '../../../src/domain/mustExist';
import { Refusal } from '../base/refusal';
import type { Db } from './tables';

type Work = (tx: Db) => Promise<unknown>;
type Outcomes = PromiseSettledResult<unknown>[];

/** PostgreSQL slows down past 64 savepoints in a transaction. */
const LARGEST_GROUP = 32;

/** By cooperative, the group whose transaction has not begun, and which can therefore be joined. */
const gathering = new WeakMap<Db, Map<number, { works: Work[]; committed: Promise<Outcomes> }>>();

/** A work that fails is undone alone. If even that fails, so does the transaction, and every work in it. */
async function runAll(tx: Db, works: readonly Work[]): Promise<Outcomes> {
  if (works.length === 1) return [{ status: 'fulfilled', value: await mustExist(works[0])(tx) }];
  const outcomes: Outcomes = [];
  for (const work of works) {
    await sql`savepoint one_write`.execute(tx);
    const [outcome] = await Promise.allSettled([work(tx)]);
    if (outcome.status === 'rejected') {
      // On a full disk SQLite has already ended the transaction, and it is the work's failure that says why.
      await sql`rollback to one_write`.execute(tx).catch((error: unknown) => {
        throw outcome.reason instanceof Refusal ? error : outcome.reason;
      });
    }
    await sql`release one_write`.execute(tx);
    outcomes.push(outcome);
  }
  return outcomes;
}

/** Runs `work` in a transaction, whole or not at all, and settles only once that transaction has ended. */
export async function inGroup<Result>(
  writer: Db,
  cooperativeId: number,
  work: (tx: Db) => Promise<Result>,
): Promise<Result> {
  const groups = mustExist(gathering.get(writer) ?? gathering.set(writer, new Map()).get(writer));
  let group = groups.get(cooperativeId);
  if (!group || group.works.length >= LARGEST_GROUP) {
    const works: Work[] = [];
    const close = (): Work[] => {
      if (groups.get(cooperativeId)?.works === works) groups.delete(cooperativeId);
      return works;
    };
    // One turn of the event loop, in which the requests that have already arrived are read.
    const committed = yieldToOthers()
      .then(() => writer.transaction().execute((tx) => runAll(tx, close())))
      .finally(close);
    groups.set(cooperativeId, (group = { works, committed }));
  }
  const place = group.works.push(work) - 1;
  const outcome = mustExist((await group.committed)[place]);
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value as Result;
}
