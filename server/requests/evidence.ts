import { sql } from 'kysely';
import { ZERO, type Kobo } from '../../src/domain/money';
import { distinct, inChunks } from '../platform/base/sets';
import type { Scope } from '../platform/write/scope';
import { PROOF_COLUMNS } from './kinds';

/** The amount that each proof of payment should show: the sum of the records that use it and are not declined. */
export async function evidenceTotals(
  scope: Scope,
  records: readonly { proofFileId: string | null }[],
): Promise<(proofFileId: string | null) => Kobo> {
  const proofs = distinct(records.flatMap((record) => record.proofFileId ?? []));
  const totals = await inChunks(proofs, async (ids) => {
    const selects = PROOF_COLUMNS.map(
      ({ table, column }) => sql`select ${sql.ref(column)} as proof_file_id, cooperative_id, status, amount
        from ${sql.table(table)} where ${sql.ref(column)} in (${sql.join(ids)})`,
    );
    // The cooperative is checked in `filter`. In a `where`, SQLite might use its index instead of the index on the
    // proof.
    const { rows } = await sql<{ proof: string; total: Kobo | null }>`select proof_file_id as proof,
        sum(amount) filter (where cooperative_id = ${scope.cooperative.id} and status <> 'DECLINED') as total
      from (${sql.join(selects, sql` union all `)}) as records group by proof_file_id`.execute(scope.db);
    return rows;
  });
  const byProof = new Map<string | null, Kobo | null>(totals.map(({ proof, total }) => [proof, total]));
  return (proofFileId) => byProof.get(proofFileId) ?? ZERO;
}
