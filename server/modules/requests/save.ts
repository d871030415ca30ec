import type { Insertable } from 'kysely';
import { inChunks, known } from '../../db/sets';
import type { Tables } from '../../db/tables';
import type { WriteScope } from '../../write';
import { takeReferences } from '../cooperatives/numbers';
import { announceRequests } from '../notifications/requests';
import { KINDS, type Kind, type TableOf } from './kinds';

export type Draft<K extends Kind> = { [Each in Kind]: Omit<Insertable<Tables[TableOf<Each>]>, 'reference'> }[K];

/** Gives each new request its reference, saves it, audits it and tells the officers who may decide it. */
export async function saveRequests<K extends Kind, D extends Draft<K> & Draft<Kind>>(
  scope: WriteScope,
  kind: K,
  drafts: readonly D[],
): Promise<(D & { id: number; reference: string })[]> {
  if (drafts.length === 0) return [];
  const references = await takeReferences(scope, KINDS[kind].prefix, drafts.length);
  const numbered = <T>(list: readonly T[]): (T & { reference: string })[] =>
    list.map((draft, index) => ({ ...draft, reference: known(references[index]) }));
  const table: TableOf<Kind> = KINDS[kind].table;
  const saved = await inChunks(numbered<Draft<Kind>>(drafts), (chunk) =>
    scope.db.insertInto(table).values(chunk).returning(['id', 'reference', 'amount']).execute(),
  );
  for (const { id, amount } of saved) scope.audit(kind, id, { amount });
  await announceRequests(scope, kind, numbered<Draft<Kind>>(drafts));
  const ids = new Map(saved.map(({ reference, id }) => [reference, id]));
  return numbered(drafts).map((each) => ({ ...each, id: known(ids.get(each.reference)) }));
}

export async function saveRequest<K extends Kind>(
  scope: WriteScope,
  kind: K,
  draft: Draft<K> & Draft<Kind>,
): Promise<string> {
  return known((await saveRequests(scope, kind, [draft]))[0]).reference;
}
