import { sql, type SelectQueryBuilder } from 'kysely';
import { notFound } from '../platform/base/refusal';
import { distinct, inChunks } from '../platform/base/sets';
import type { Db } from '../platform/db/tables';
import { valueList } from '../platform/db/values';
import type { Scope } from '../platform/write/scope';
import { kindOf, KINDS, type Kind, type RowOf } from './kinds';

/** Reads rows by reference, and returns a look-up that throws a 404 for a reference that was not found. */
export async function byReference<Row extends { reference: string }>(
  noun: string,
  references: readonly string[],
  read: (chunk: string[]) => Promise<Row[]>,
): Promise<(reference: string) => Row> {
  const rows = new Map((await inChunks(distinct(references), read)).map((row) => [row.reference, row]));
  return (reference) => {
    const row = rows.get(reference);
    if (!row) throw notFound(`${noun} ${reference}`);
    return row;
  };
}

/** Runs a kind's own query for these references, and returns the rows in the same order. A missing one is a 404. */
export async function selectRequests<DB, From extends keyof DB, Row extends { reference: string }>(
  kind: Kind,
  query: SelectQueryBuilder<DB, From, Row>,
  references: readonly string[],
): Promise<Row[]> {
  const column = sql.ref(`${KINDS[kind].table}.reference`);
  const read = (chunk: string[]) => query.where(column, 'in', chunk).execute() as Promise<Row[]>;
  return references.map(await byReference(KINDS[kind].noun, references, read));
}

export const findRequests = <K extends Kind>(
  scope: Scope,
  kind: K,
  references: readonly string[],
): Promise<(reference: string) => RowOf<K>> =>
  byReference(KINDS[kind].noun, references, async (chunk) => {
    const { rows } = await sql<RowOf<K>>`select * from ${sql.table(KINDS[kind].table)}
      where cooperative_id = ${scope.cooperative.id} and reference in ${valueList(chunk)}`.execute(scope.db);
    return rows;
  });

export const findRequest = async <K extends Kind>(scope: Scope, kind: K, reference: string): Promise<RowOf<K>> =>
  (await findRequests(scope, kind, [reference]))(reference);

type MembersTable = (typeof KINDS)[Kind]['table'] | 'mandates' | 'wallets' | 'schedules';

/** The membership code of a record's owner, in any cooperative. Access rules need it before a cooperative is chosen. */
export async function ownerCodes(db: Db, table: MembersTable, key: number | string): Promise<string[]> {
  const column = sql.ref(`${table}.${typeof key === 'number' ? 'id' : 'reference'}`);
  const { rows } = await sql<{ code: string }>`select code from ${sql.table(table)}
    join members on members.id = member_id where ${column} = ${key}`.execute(db);
  return rows.map((owner) => owner.code);
}

/** `ownerCodes` for a route whose `:reference` may be a request of any kind. */
export function ownersOfReference({ params }: { params: { reference: string } }, db: Db): Promise<string[]> | [] {
  const kind = kindOf(params.reference);
  return kind ? ownerCodes(db, KINDS[kind].table, params.reference) : [];
}
