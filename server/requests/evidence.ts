import { sql } from 'kysely';
import { ZERO, type Kobo } from '../../src/domain/money';
import { distinct, inChunks } from '../platform/base/sets';
import type { Scope } from '../platform/write/scope';

/** Of a wallet's transactions, only a deposit has a proof. */
const WITH_PROOF = ['contributions', 'repayments', 'walletTransactions'] as const;

/** What each record's receipt should show: the sum of all that carries the same proof and is not declined. */
export async function evidenceTotals(
  scope: Scope,
  records: readonly { proofFileId: string | null }[],
): Promise<(proofFileId: string | null) => Kobo> {
  const proofs = distinct(records.flatMap((record) => record.proofFileId ?? []));
  const totals = await inChunks(proofs, async (ids) => {
    const carriers = WITH_PROOF.map(
      (table) => sql`select proof_file_id, cooperative_id, status, amount from ${sql.table(table)}
        where proof_file_id in (${sql.join(ids)})`,
    );
    // In a `where`, the cooperative could draw SQLite to that column's index and away from the proof's.
    const { rows } = await sql<{ proof: string; total: Kobo | null }>`select proof_file_id as proof,
        sum(amount) filter (where cooperative_id = ${scope.cooperative.id} and status <> 'DECLINED') as total
      from (${sql.join(carriers, sql` union all `)}) as carriers group by proof_file_id`.execute(scope.db);
    return rows;
  });
  const byProof = new Map<string | null, Kobo | null>(totals.map(({ proof, total }) => [proof, total]));
  return (proofFileId) => byProof.get(proofFileId) ?? ZERO;
}
