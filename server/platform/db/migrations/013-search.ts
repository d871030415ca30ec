import { sql } from 'kysely';
import type { Schema } from './schema';

const OF_MEMBERS = ['contribution', 'loan', 'repayment', 'withdrawal', 'walletTransaction', 'openingBalance', 'wallet'];
const WITH_MEMBER = [...OF_MEMBERS, 'mandate', 'schedule'];
const WITH_REFERENCE = [...OF_MEMBERS, 'batch', 'correction', 'distribution', 'investment'];

/** An earlier release recorded only the standing in which a declined closure or reopening left the member. */
const DECLINED = `case when action = 'members.decideClosure' and details like '%"to":"open"%'
  or action = 'members.decideReopening' and details like '%"to":"closed"%' then 'declined' end`;

const fromSubject = (kinds: string[], column: string) =>
  sql.join(
    kinds.map((kind) => {
      const table = sql.table(kind === 'batch' ? 'batches' : `${kind}s`);
      return sql`when ${sql.lit(kind)} then (select ${sql.ref(column)} from ${table} where id = subject_id)`;
    }),
    sql` `,
  );

/** Gives each audit record its subject's member and reference, and indexes what the log and the journal are searched by. */
export async function addSearch(schema: Schema): Promise<void> {
  await schema.addColumns('auditRecords', { memberId: 'integer?', reference: 'text?' });
  await schema.allowChanges('audit_records');
  await sql`update audit_records set
    member_id = case subject_kind when 'member' then subject_id ${fromSubject(WITH_MEMBER, 'memberId')} end,
    reference = case subject_kind ${fromSubject(WITH_REFERENCE, 'reference')} end`.execute(schema.db);
  await schema.appendOnly('audit_records');

  for (const column of ['memberId', 'action']) await schema.index('auditRecords', ['cooperativeId', column, 'id']);
  await schema.index('auditRecords', ['cooperativeId', 'recordedAt']);
  const words = ['action', 'subject_kind', 'reference', 'details', DECLINED].map((part) => `coalesce(${part}, '')`);
  await schema.textIndex('audit_records', `lower(${words.join(` || ' ' || `)})`);
  await schema.textIndex('entries', `lower(reference) || ' ' || search_text`);
}
