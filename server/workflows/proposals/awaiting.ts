// The one list of what awaits a second officer: proposals, and the pending records that an officer entered.
import { sql } from 'kysely';
import type { z } from 'zod';
import type { Page } from '../../../src/contract/paging';
import type { awaiting, awaitingQuery } from '../../../src/contract/proposals';
import { sum, ZERO, type Kobo } from '../../../src/domain/money';
import type { Permission } from '../../../src/domain/permissions';
import { DECIDES, SHEETS } from '../../../src/domain/sheets';
import { fold, fullName, plural } from '../../../src/domain/text';
import { addersOf } from '../../people/directory/history';
import { officersNamed } from '../../people/directory/known';
import type { MemberRow } from '../../people/directory/members';
import { usersOf } from '../../people/directory/users';
import { groupBy, inChunks } from '../../platform/base/sets';
import { pageFrom, wordsOf } from '../../platform/db/paging';
import { countOf } from '../../platform/db/tallies';
import type { Target } from '../../platform/write/notice';
import { officerCan, type Scope } from '../../platform/write/scope';
import { KIND_NAMES, KINDS, type Kind } from '../../requests/kinds';
import { BATCH_STATUS, groupsOf } from '../batches/records';
import { summaryOf } from '../corrections/queries';
import { presentProposals, proposalsIn, type ProposalReply } from './queries';

interface Entered {
  reference: string;
  summary: string;
  amount: Kobo;
  requestedBy: number | null;
  requestedAt: string;
  permission: Permission;
  /** The user whose own it is, and who therefore cannot decide it. */
  ownerId?: number | null;
  target: Target<'staff'>;
}

type PendingRequest = Pick<Entered, 'reference' | 'amount' | 'requestedBy' | 'requestedAt'> &
  Pick<MemberRow, 'code' | 'userId'>;

async function requests({ db, cooperative }: Scope, kind: Kind): Promise<Entered[]> {
  const { table, noun, decider, pages, listedAlone, foundAs } = KINDS[kind];
  const { rows } = await sql<PendingRequest>`select reference, amount, requested_by, requested_at, code, user_id
    from ${sql.table(table)} as record join members on members.id = member_id
    where record.cooperative_id = ${cooperative.id} and status = 'PENDING' and ${listedAlone}
      and requested_by <> coalesce(user_id, 0)`.execute(db);
  return rows.map(({ code, userId, ...row }) => ({
    ...row,
    summary: `${noun} for ${code}`,
    permission: decider,
    ownerId: userId,
    target: { page: pages.staff, search: foundAs ? row.reference : code },
  }));
}

async function batches({ db, cooperative }: Scope): Promise<Entered[]> {
  const rows = await db
    .selectFrom('batches')
    .selectAll()
    .where('cooperativeId', '=', cooperative.id)
    .where(BATCH_STATUS, '=', 'PENDING')
    .execute();
  const groups = await inChunks(
    rows.map(({ id }) => id),
    (ids) => db.selectFrom(groupsOf(ids)).selectAll().where('status', '=', 'PENDING').execute(),
  );
  const groupsOfBatch = groupBy(groups, ({ batchId }) => batchId);
  return rows.map(({ id, reference, type, uploadedBy, createdAt }) => {
    const pending = groupsOfBatch.get(id) ?? [];
    return {
      reference,
      summary: `Batch of ${SHEETS[type].title.toLowerCase()}: ${plural(countOf(pending), 'record')}`,
      amount: sum(pending.map(({ total }) => total)),
      requestedBy: uploadedBy,
      requestedAt: createdAt,
      permission: DECIDES[type],
      target: { page: 'bulk-uploads', tab: 'batches', search: reference },
    };
  });
}

async function corrections({ db, cooperative }: Scope): Promise<Entered[]> {
  const rows = await db
    .selectFrom('corrections')
    .selectAll()
    .where((row) => row.and({ cooperativeId: cooperative.id, status: 'PENDING' }))
    .execute();
  return rows.map((row) => ({
    ...row,
    summary: summaryOf(row),
    permission: 'books:update',
    target: { page: 'books', tab: 'Corrections', search: row.reference },
  }));
}

async function applicants(scope: Scope): Promise<Entered[]> {
  const users = await usersOf(scope).where('verifiedAt', 'is', null).where('active', '=', 1).execute();
  const adders = await addersOf(
    scope,
    users.map(({ id }) => id),
  );
  return users.map((user) => ({
    reference: user.username,
    summary: `Verify ${fullName(user)}`,
    amount: ZERO,
    requestedBy: adders.get(user.id) ?? null,
    requestedAt: user.createdAt,
    permission: 'users:update',
    ownerId: user.id,
    target: { page: 'approval' },
  }));
}

const rowOfProposal = (proposal: ProposalReply): z.output<typeof awaiting> => {
  const { reference, summary, amount, requestedBy, createdAt, leftToAnother } = proposal;
  return { id: reference, reference, summary, amount, requestedBy, createdAt, isForCaller: !leftToAnother, proposal };
};

async function enteredRecords(scope: Scope): Promise<z.output<typeof awaiting>[]> {
  const callerId = scope.actor?.id;
  const lists = [
    batches(scope),
    corrections(scope),
    applicants(scope),
    ...KIND_NAMES.map((kind) => requests(scope, kind)),
  ];
  const visible = (await Promise.all(lists))
    .flat()
    .filter((each): each is Entered & { requestedBy: number } => each.requestedBy !== null)
    .filter(
      (each) => each.requestedBy === callerId || officerCan(scope, each.permission) || officerCan(scope, 'audit:read'),
    );
  const nameOf = await officersNamed(
    scope,
    visible.map(({ requestedBy }) => requestedBy),
  );
  return visible.map(({ reference, summary, amount, requestedBy, requestedAt, permission, ownerId, target }) => ({
    id: `${target.page} ${reference}`,
    reference,
    summary,
    amount,
    requestedBy: nameOf(requestedBy),
    createdAt: requestedAt,
    isForCaller: requestedBy !== callerId && ownerId !== callerId && officerCan(scope, permission),
    target: { search: null, tab: null, ...target },
  }));
}

/** Oldest first. With dual control off, it holds only the proposals that were left pending. */
export async function pageOfAwaiting(
  scope: Scope,
  query: z.output<typeof awaitingQuery>,
): Promise<Page<z.output<typeof awaiting>>> {
  const proposals = await presentProposals(scope, await proposalsIn(scope).where('status', '=', 'PENDING').execute());
  const records = scope.cooperative.configuration.dualControl ? await enteredRecords(scope) : [];
  const words = wordsOf(query.search ?? '');
  const rows = [...proposals.map(rowOfProposal), ...records]
    .filter(({ isForCaller }) => isForCaller || !query.status)
    .filter((row) => words.every((word) => fold(`${row.reference} ${row.summary}`).includes(word)))
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt) || a.id.localeCompare(b.id));
  return pageFrom(rows, query);
}
