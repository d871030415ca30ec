import { sql, type InferResult, type SqlBool } from 'kysely';
import type { z } from 'zod';
import type { batch, batchesQuery, batchRecord, batchRecordsQuery } from '../../../src/contract/batches';
import type { Page } from '../../../src/contract/paging';
import { sum, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import type { Permission } from '../../../src/domain/permissions';
import { BATCH_TYPES, DECIDES, SHEETS, type BatchType } from '../../../src/domain/sheets';
import { REQUEST_STATUSES } from '../../../src/domain/statuses';
import { monthsOpenedBy } from '../../kinds/mandate/opened';
import { firstOpenDay } from '../../ledger/locks';
import { awaitingReversal, wasReversed } from '../../ledger/reversals';
import { isKnownHere, knownName } from '../../people/directory/known';
import { forbidden, notFound } from '../../platform/base/refusal';
import { groupBy } from '../../platform/base/sets';
import { matches, paginate, statusOrSearch } from '../../platform/db/paging';
import { countOf } from '../../platform/db/tallies';
import { officerCan, type Scope } from '../../platform/write/scope';
import { NAME, nameOf } from '../../requests/present';
import { BATCH_STATUS, groupsOf, pendingBefore, RECORD_KINDS, recordsOf } from './records';

export type BatchReply = z.output<typeof batch>;

const VIEWS: Record<BatchType, Permission> = {
  contributions: 'contributions:view',
  mandates: 'members:view',
  repayments: 'loanrepays:view',
  balances: 'members:view',
  loans: 'loans:view',
};

/** Any one of these shows a batch of the type. */
export const showing = (type: BatchType): Permission[] => [SHEETS[type].permission, DECIDES[type], VIEWS[type]];

const maySee = (scope: Scope, type: BatchType): boolean => showing(type).some((each) => officerCan(scope, each));

const batchesIn = (scope: Scope) =>
  scope.db
    .selectFrom('batches')
    .leftJoin('users', (join) => join.onRef('users.id', '=', 'uploadedBy').on(isKnownHere(scope)))
    .selectAll('batches')
    .select(['firstName', 'lastName', BATCH_STATUS.as('status')])
    .where('batches.cooperativeId', '=', scope.cooperative.id);

type Row = InferResult<ReturnType<typeof batchesIn>>[number];

async function balanceParts({ db }: Scope, batchIds: number[]): Promise<Map<number | null, BatchReply['parts']>> {
  const columns = { savings: 'Savings', investment: 'Investment', profit: 'Profit' } as const;
  const keys = Object.keys(columns) as (keyof typeof columns)[];
  const rows = await db
    .selectFrom('openingBalances')
    .select(['batchId', ...keys.map((key) => sql<Kobo>`sum(${sql.ref(key)})`.as(key))])
    .where('batchId', 'in', batchIds)
    .groupBy('batchId')
    .execute();
  return new Map(rows.map((row) => [row.batchId, keys.map((key) => ({ name: columns[key], amount: row[key] }))]));
}

/**
 * Whether the caller's decision on the batch covers their own records. Officers are on the payroll too, so it does if
 * another officer uploaded it. A batch with no one else in it is simply their own request.
 */
export async function decidesOwn(scope: Scope, batch: { id: number; uploadedBy: number | null }): Promise<boolean> {
  const ownIds = (scope.actor?.profiles ?? []).map((profile) => profile.id);
  if (ownIds.length === 0 || batch.uploadedBy === scope.actor?.id) return false;
  const others = scope.db.selectFrom(recordsOf(batch.id)).select('id').where('memberId', 'not in', ownIds);
  return (await others.limit(1).execute()).length > 0;
}

async function present(scope: Scope, rows: readonly Row[]): Promise<BatchReply[]> {
  if (rows.length === 0) return [];
  const ids = rows.map((row) => row.id);
  const ownIds = [0, ...(scope.actor?.profiles ?? []).map((profile) => profile.id)];
  const groups = await scope.db.selectFrom(groupsOf(ids)).selectAll().execute();
  const isOwnPending = sql`status = 'PENDING' and member_id in (${sql.join(ownIds)})`;
  const own = await scope.db
    .selectFrom(groupsOf(ids, () => isOwnPending))
    .selectAll()
    .execute();
  const covered = new Set<number>();
  for (const row of rows) {
    if (own.some(({ batchId }) => batchId === row.id) && (await decidesOwn(scope, row))) covered.add(row.id);
  }
  const reversed = await scope.db
    .selectFrom(groupsOf(ids, (reference) => sql`status = 'DECLINED' and ${wasReversed(scope, reference)} = 1`))
    .selectAll()
    .execute();
  const locked = await scope.db
    .selectFrom(pendingBefore(scope.cooperative.id, await firstOpenDay(scope)))
    .select(['batchId', 'count'])
    .where(sql<SqlBool>`coalesce(late_allowed, 0) = 0`)
    .execute();
  const opened = await monthsOpenedBy(scope, ids);
  const byBatch = groupBy(groups, (group) => group.batchId);
  const balances = await balanceParts(scope, ids);
  const awaiting = await awaitingReversal(
    scope,
    rows.map((row) => row.reference),
  );
  const totalOf = (some: typeof groups): Kobo => sum(some.map(({ total }) => total));

  return rows.map(
    ({ id, reference, type, status, uploadedBy, firstName, lastName, createdAt, receivedOn, comment }) => {
      const all = mustExist(byBatch.get(id));
      const pending = all.filter((group) => group.status === 'PENDING');
      const approved = all.filter((group) => group.status === 'APPROVED');
      const ownPending = own.filter((group) => group.batchId === id && !covered.has(id));
      const reversedTotal = totalOf(reversed.filter((group) => group.batchId === id));
      const parts = Object.entries(RECORD_KINDS).flatMap(([kind, { many }]) => {
        const ofKind = all.filter((group) => group.kind === kind);
        return ofKind.length > 0 ? [{ name: many, amount: totalOf(ofKind) }] : [];
      });
      return {
        id,
        reference,
        type,
        status,
        uploadedBy: uploadedBy === null ? null : { id: uploadedBy, ...knownName({ firstName, lastName }) },
        createdAt,
        receivedOn,
        count: countOf(all),
        total: totalOf(all),
        parts: balances.get(id) ?? parts,
        pendingCount: countOf(pending),
        pendingTotal: totalOf(pending),
        ownPendingCount: countOf(ownPending),
        ownPendingTotal: totalOf(ownPending),
        lockedCount: countOf(locked.filter((group) => group.batchId === id)),
        opensMonths: opened.get(id) ?? 0,
        approvedTotal: totalOf(approved),
        reversedTotal,
        reversed: status === 'DECLINED' && reversedTotal > 0,
        reversible: type !== 'mandates' && totalOf(approved) > 0 && !awaiting.has(reference),
        processingComment: comment,
      };
    },
  );
}

export async function findBatch(scope: Scope, id: number): Promise<Row> {
  const row = await batchesIn(scope).where('batches.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('The batch');
  if (!maySee(scope, row.type)) throw forbidden();
  return row;
}

export const getBatch = async (scope: Scope, id: number): Promise<BatchReply> =>
  mustExist((await present(scope, [await findBatch(scope, id)]))[0]);

export function pageOfBatches(scope: Scope, query: z.output<typeof batchesQuery>): Promise<Page<BatchReply>> {
  const { search, status } = statusOrSearch(REQUEST_STATUSES, query);
  let list = batchesIn(scope).where(
    'type',
    'in',
    BATCH_TYPES.filter((type) => maySee(scope, type)),
  );
  if (status) list = list.where(BATCH_STATUS, '=', status);
  if (search) list = list.where(matches(search, ['reference', 'type', 'users.searchText']));
  return paginate(list.orderBy('batches.id', 'desc'), query, (rows) => present(scope, rows));
}

export async function pageOfRecords(
  scope: Scope,
  batchId: number,
  query: z.output<typeof batchRecordsQuery>,
): Promise<Page<z.output<typeof batchRecord>>> {
  await findBatch(scope, batchId);
  const { search, status } = statusOrSearch(REQUEST_STATUSES, query);
  let list = scope.db
    .selectFrom(recordsOf(batchId))
    .innerJoin('members', 'members.id', 'records.memberId')
    .selectAll('records')
    .select(NAME)
    .select(wasReversed(scope, sql.ref('records.reference')).as('reversed'));
  if (status) list = list.where('status', '=', status);
  if (search) list = list.where(matches(search, ['reference', 'status', 'members.searchText']));
  return paginate(list.orderBy('code').orderBy('day').orderBy('kind').orderBy('records.id'), query, (rows) =>
    rows.map((row) => ({
      id: row.reference || String(row.id),
      member: nameOf(row),
      kind: RECORD_KINDS[row.kind].one,
      date: row.day,
      amount: row.amount,
      status: row.status,
      reversed: row.reversed === 1,
    })),
  );
}

export const batchNamed = ({ db, cooperative }: Scope, reference: string) =>
  db
    .selectFrom('batches')
    .select(['id', 'type'])
    .where((row) => row.and({ cooperativeId: cooperative.id, reference }))
    .executeTakeFirst();
