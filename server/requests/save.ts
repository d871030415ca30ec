import type { Insertable } from 'kysely';
import { mustExist } from '../../src/domain/mustExist';
import { groupBy, inChunks } from '../platform/base/sets';
import type { Tables } from '../platform/db/tables';
import { takeReferences } from '../platform/write/numbers';
import { ownsProfile } from '../platform/write/scope';
import type { WriteScope } from '../platform/write/write';
import { checkOwnRecordsAllowance } from './allowance';
import { KINDS, type Kind, type TableOf } from './kinds';
import { announceRequests } from './notices';
import { checkRepeats } from './repeats';
import { requireRoomInSums, tallyRequests } from './tally';

export type Draft<K extends Kind> = { [Each in Kind]: Omit<Insertable<Tables[TableOf<Each>]>, 'reference'> }[K];

/** Gives each new request its reference, saves it, audits it and tells the officers who may decide it. */
export async function saveRequests<K extends Kind, D extends Draft<K> & Draft<Kind>>(
  scope: WriteScope,
  kind: K,
  drafts: readonly D[],
): Promise<(D & { id: number; reference: string })[]> {
  if (drafts.length === 0) return [];
  const own = drafts.filter(
    (draft) =>
      draft.status === 'PENDING' && ownsProfile(scope, draft.memberId) && !('batchId' in draft && draft.batchId),
  );
  for (const [memberId, { length }] of groupBy(own, (draft) => draft.memberId)) {
    await checkOwnRecordsAllowance(scope, memberId, length);
  }
  await checkRepeats(scope, kind, drafts);
  await requireRoomInSums(scope, kind, drafts);
  const references = await takeReferences(scope, KINDS[kind].prefix, drafts.length);
  const rows = drafts.map((draft: Draft<Kind>, index) => ({ reference: mustExist(references[index]), ...draft }));
  const table: TableOf<Kind> = KINDS[kind].table;
  const saved = await inChunks(rows, (chunk) =>
    scope.db.insertInto(table).values(chunk).returning(['id', 'memberId', 'reference', 'amount']).execute(),
  );
  for (const row of saved) scope.audit(kind, row, { amount: row.amount });
  for (const [to, group] of groupBy(rows, ({ status }) => status)) tallyRequests(scope, kind, group, { to });
  await announceRequests(scope, kind, rows);
  const ids = new Map(saved.map(({ reference, id }) => [reference, id]));
  return drafts.map((draft, index) => {
    const reference = mustExist(references[index]);
    return { id: mustExist(ids.get(reference)), reference, ...draft };
  });
}

export async function saveRequest<K extends Kind>(
  scope: WriteScope,
  kind: K,
  draft: Draft<K> & Draft<Kind>,
): Promise<string> {
  return mustExist((await saveRequests(scope, kind, [draft]))[0]).reference;
}
