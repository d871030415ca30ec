// Finds the payments whose proof is the very same file as another's.
import { sql } from 'kysely';
import { mustExist } from '../../src/domain/mustExist';
import { distinct, groupBy, inChunks } from '../platform/base/sets';
import { valueList } from '../platform/db/values';
import type { Scope } from '../platform/write/scope';
import { KINDS, type Kind } from './kinds';

interface Use {
  reference: string;
  hash: string;
  /** Equal for the records that one person sent together, with one upload of the file. */
  sending: string;
}

const SENDING = sql`files.id || ' ' || requested_at`;
const MOST_NAMED = 5;

const WITH_PROOFS = Object.values(KINDS).filter(({ proofColumn }) => proofColumn);

/** By reference. A declined payment does not count, since its proof may rightly be sent again. */
export async function sameProofs(scope: Scope, references: readonly string[]): Promise<Map<string, string[]>> {
  const { db, cooperative } = scope;
  const joined = (table: string) => sql`files join ${sql.table(table)} as record on record.proof_file_id = files.id`;
  const own: Use[] = [];
  for (const { table, prefix } of WITH_PROOFS) {
    const uses = await inChunks(
      references.filter((each) => each.startsWith(prefix)),
      async (chunk) => {
        const query = sql<Use>`select reference, hash, ${SENDING} as sending from ${joined(table)}
        where reference in ${valueList(chunk)} and hash is not null`;
        return (await query.execute(db)).rows;
      },
    );
    own.push(...uses);
  }
  const all = await inChunks(distinct(own.map(({ hash }) => hash)), async (hashes) => {
    // The cooperative is checked in `filter`. In a `where`, SQLite might use its index instead of the index on the proof.
    const selects = WITH_PROOFS.map(
      ({ table }) => sql`select hash, ${SENDING} as sending,
          min(reference) filter (where cooperative_id = ${cooperative.id} and status <> 'DECLINED') as reference
        from ${joined(table)} where hash in ${valueList(hashes)} group by hash, files.id, requested_at`,
    );
    return (await sql<Use>`${sql.join(selects, sql` union all `)}`.execute(db)).rows.filter((use) => use.reference);
  });
  const byHash = groupBy(all, ({ hash }) => hash);
  return new Map(
    own.flatMap(({ reference, hash, sending }) => {
      const others = (byHash.get(hash) ?? []).filter((use) => use.sending !== sending).map((use) => use.reference);
      return others.length > 0 ? [[reference, others.sort().slice(-MOST_NAMED)] as const] : [];
    }),
  );
}

/** Adds them to the replies, which are in the order of the references. */
export async function withSameProofs<Reply>(
  scope: Scope,
  kind: Kind,
  references: readonly string[],
  replies: Reply[],
): Promise<Reply[]> {
  if (!KINDS[kind].proofColumn) return replies;
  const found = await sameProofs(scope, references);
  return replies.map((reply, index) => ({ ...reply, sameProofAs: found.get(mustExist(references[index])) }));
}
