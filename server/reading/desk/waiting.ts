// Finds all that awaits the caller. It leaves out what is their own, or what they entered and another must decide.
import { sql, type RawBuilder } from 'kysely';
import type { z } from 'zod';
import type { deskItem } from '../../../src/contract/desk';
import { needsSecondOfficer } from '../../../src/domain/configuration';
import { DESK_KIND_NAMES, type DeskKind } from '../../../src/domain/desk';
import { sum, ZERO, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { OWED } from '../../../src/domain/payouts';
import { BANK_WORKERS, type Permission } from '../../../src/domain/permissions';
import { DECIDES, SHEETS } from '../../../src/domain/sheets';
import { fullName, plural } from '../../../src/domain/text';
import { CAN_BE_DELIVERED } from '../../kinds/loan/goods';
import { findMembers, type MemberRow } from '../../people/directory/members';
import type { Target } from '../../platform/write/notice';
import { officerCan, ownsProfile, type Scope } from '../../platform/write/scope';
import { approvableAmong } from '../../requests/decidable';
import { kindOf, KINDS } from '../../requests/kinds';
import { openLinesIn } from '../../workflows/bank/lines';
import { incomingWhere, paymentsOf, type Incoming } from '../../workflows/bank/payments';
import { getBatch, type BatchReply } from '../../workflows/batches/queries';
import { BATCH_STATUS } from '../../workflows/batches/records';
import { concernsCaller, summaryOf } from '../../workflows/corrections/queries';
import { listedPayouts } from '../../workflows/payouts/queries';
import { isLeftToAnother, runsIn } from '../../workflows/payouts/runs';
import { presentProposals, proposalsIn } from '../../workflows/proposals/queries';
import { unverifiedIn } from '../people/users';
import { leavers } from './leavers';

export type Item = z.output<typeof deskItem>;

/** An item without the record that deciding it needs, which `details.ts` adds. */
export interface Waiting extends Pick<Item, 'id' | 'title' | 'amount' | 'since' | 'batch' | 'proposal'> {
  target: Target<'staff'>;
  isUrgent?: boolean;
  /** Where one item stands for many. */
  count?: number;
  recordId?: number;
  records?: Incoming[];
}

const named = (member: Pick<MemberRow, 'firstName' | 'lastName' | 'code'>): string =>
  `${fullName(member)} (${member.code})`;
const startOf = (day: string): string => `${day}T12:00:00.000Z`;

/** What an officer enters for one member is stored as a batch, but is one payment like any other. */
const batchesOfOne = (scope: Scope): RawBuilder<number> =>
  sql`(select batch_id from (${incomingWhere(scope, sql`status = 'PENDING' and batch_id is not null`)}) as pending
    group by batch_id having count(distinct member_id) = 1)`;

async function payments(scope: Scope): Promise<Waiting[]> {
  const alone = sql`status = 'PENDING' and (batch_id is null or batch_id in ${batchesOfOne(scope)})`;
  const { rows } = await incomingWhere(scope, alone).execute(scope.db);
  const approvable = await approvableAmong(
    scope,
    rows.map(({ reference }) => reference),
  );
  const memberOf = await findMembers(
    scope,
    'id',
    rows.map(({ memberId }) => memberId),
  );
  return paymentsOf(rows.filter(({ reference }) => approvable.has(reference))).map((records) => {
    const { reference, memberId, requestedAt } = mustExist(records[0]);
    const member = memberOf(memberId);
    const page = reference.startsWith('CTB') ? 'contributions' : reference.startsWith('RPY') ? 'repayments' : 'wallets';
    const amount = sum(records.map((record) => record.amount));
    return {
      id: reference,
      title: named(member),
      amount,
      since: requestedAt,
      records,
      target: { page, search: member.code },
    };
  });
}

interface Asked extends Pick<MemberRow, 'firstName' | 'lastName' | 'code'> {
  reference: string;
  amount: Kobo;
  requestedAt: string;
  priority?: string;
}

const payoutRequests =
  (table: string, page: Target<'staff'>['page'], only: string) =>
  async (scope: Scope): Promise<Waiting[]> => {
    const { rows } = await sql<Asked>`select record.*, first_name, last_name, code from ${sql.table(table)} as record
      join members on members.id = member_id
      where record.cooperative_id = ${scope.cooperative.id} and status = 'PENDING' and ${sql.raw(only)}`.execute(
      scope.db,
    );
    const approvable = await approvableAmong(
      scope,
      rows.map(({ reference }) => reference),
    );
    return rows
      .filter(({ reference }) => approvable.has(reference))
      .map((row) => ({
        id: row.reference,
        title: named(row),
        amount: row.amount,
        since: row.requestedAt,
        isUrgent: row.priority === 'HIGH',
        target: { page, search: KINDS[mustExist(kindOf(row.reference))].foundAs ? row.reference : row.code },
      }));
  };

function mayApproveBatch(scope: Scope, { type, uploadedBy, pendingCount, ownPendingCount }: BatchReply): boolean {
  const isEntered =
    uploadedBy?.id === scope.actor?.id && needsSecondOfficer(scope.cooperative.configuration, 'credit', 'APPROVED');
  return officerCan(scope, DECIDES[type]) && !isEntered && pendingCount > ownPendingCount;
}

async function batches(scope: Scope): Promise<Waiting[]> {
  const pending = scope.db
    .selectFrom('batches')
    .select('id')
    .where('cooperativeId', '=', scope.cooperative.id)
    .where(BATCH_STATUS, '=', 'PENDING')
    .where('id', 'not in', batchesOfOne(scope));
  const found: Waiting[] = [];
  for (const { id } of await pending.execute()) {
    const batch = await getBatch(scope, id);
    if (!mayApproveBatch(scope, batch)) continue;
    const title = `${SHEETS[batch.type].title}: ${plural(batch.pendingCount, 'record')}`;
    const target = { page: 'bulk-uploads', tab: 'batches', search: batch.reference } as const;
    found.push({ id: batch.reference, title, amount: batch.pendingTotal, since: batch.createdAt, batch, target });
  }
  return found;
}

async function corrections(scope: Scope): Promise<Waiting[]> {
  const { db, cooperative, actor } = scope;
  const rows = await db
    .selectFrom('corrections')
    .selectAll()
    .where((row) => row.and({ cooperativeId: cooperative.id, status: 'PENDING' }))
    .execute();
  const found: Waiting[] = [];
  for (const row of rows) {
    const isEntered =
      row.requestedBy === actor?.id && needsSecondOfficer(cooperative.configuration, 'correction', 'APPROVED');
    if (isEntered || (await concernsCaller(scope, row))) continue;
    const target = { page: 'books', tab: 'Corrections', search: row.reference } as const;
    found.push({
      id: row.reference,
      recordId: row.id,
      title: `${summaryOf(row)}: ${row.reason}`,
      amount: row.amount,
      since: row.requestedAt,
      target,
    });
  }
  return found;
}

async function proposals(scope: Scope): Promise<Waiting[]> {
  const all = await presentProposals(scope, await proposalsIn(scope).where('status', '=', 'PENDING').execute());
  return all
    .filter(({ leftToAnother }) => !leftToAnother)
    .map((proposal) => ({
      id: proposal.reference,
      title: proposal.summary,
      amount: proposal.amount,
      since: proposal.createdAt,
      proposal,
      target: { page: 'second-officer' },
    }));
}

async function mandates(scope: Scope): Promise<Waiting[]> {
  const rows = await scope.db
    .selectFrom('mandates')
    .innerJoin('members', 'members.id', 'memberId')
    .select(['mandates.id', 'memberId', 'amount', 'requestedAt', 'requestedBy', 'firstName', 'lastName', 'code'])
    .where('mandates.cooperativeId', '=', scope.cooperative.id)
    .where(sql<boolean>`status = 'PENDING' and batch_id is null`)
    .execute();
  return rows
    .filter(({ memberId }) => !ownsProfile(scope, memberId))
    .map((row) => ({
      id: `mandate ${row.id}`,
      title: named(row),
      amount: row.amount,
      since: row.requestedAt,
      target: { page: 'members', search: row.code },
    }));
}

async function applicants(scope: Scope): Promise<Waiting[]> {
  const users = await unverifiedIn(scope).execute();
  return users.map((user) => ({
    id: `user ${user.id}`,
    title: fullName(user),
    amount: ZERO,
    since: user.createdAt,
    target: { page: 'approval' },
  }));
}

async function runs(scope: Scope): Promise<Waiting[]> {
  return (await runsIn(scope).where('status', '=', 'PENDING').execute())
    .filter((run) => !isLeftToAnother(scope, run))
    .map((run) => ({
      id: run.reference,
      title: `A run of ${plural(run.count, 'payout')}`,
      amount: run.total,
      since: run.createdAt,
      target: { page: 'payouts', tab: 'Runs' },
    }));
}

async function payouts(scope: Scope): Promise<Waiting[]> {
  const due = await listedPayouts(scope)
    .where('payouts.status', 'in', OWED)
    .where('runId', 'is', null)
    .orderBy('payouts.id')
    .execute();
  if (!due[0]) return [];
  const [title, amount] = [`${plural(due.length, 'payout')} in no run`, sum(due.map((each) => each.amount))];
  return [
    { id: 'payouts', title, amount, count: due.length, since: startOf(due[0].dueOn), target: { page: 'payouts' } },
  ];
}

async function lines(scope: Scope): Promise<Waiting[]> {
  const open = await openLinesIn(scope).clearSelect().select('day').orderBy('day').execute();
  if (!open[0]) return [];
  const title = `${plural(open.length, 'line')} of the bank statement`;
  return [
    { id: 'lines', title, amount: ZERO, count: open.length, since: startOf(open[0].day), target: { page: 'bank' } },
  ];
}

// A loan is not the officer's to decide while a guarantor has yet to answer.
const ANSWERED = `not exists (select 1 from guarantors where loan_id = record.id and answer = 'PENDING')`;
const CONSENTED = `not exists (select 1 from consents where change_id = record.id and answer = 'PENDING')`;

/** Each kind's finder, with the permissions of which it needs one. Where none is listed, it checks each item itself. */
const FINDERS: Record<DeskKind, [find: (scope: Scope) => Promise<Waiting[]>, ...anyOf: Permission[]]> = {
  run: [runs, 'withdraws:update'],
  loan: [payoutRequests('loans', 'loans', `batch_id is null and ${ANSWERED} and ${CAN_BE_DELIVERED}`), 'loans:update'],
  loanChange: [payoutRequests('loan_changes', 'loans', CONSENTED), 'loans:update'],
  withdrawal: [payoutRequests('withdrawals', 'withdrawal', 'true'), 'withdraws:update'],
  walletDebit: [
    payoutRequests('wallet_transactions', 'wallets', `entry_type = 'DEBIT' and pays_for is null`),
    'wallets:update',
  ],
  proposal: [proposals],
  payment: [payments, 'contributions:update', 'loanrepays:update', 'wallets:update'],
  batch: [batches],
  correction: [corrections, 'books:update'],
  mandate: [mandates, 'mandates:update'],
  applicant: [applicants, 'users:update'],
  closure: [leavers, 'members:update'],
  payout: [payouts, 'withdraws:update'],
  line: [lines, ...BANK_WORKERS],
};

const urgentThenOldest = (a: Waiting, b: Waiting): number =>
  Number(b.isUrgent ?? false) - Number(a.isUrgent ?? false) ||
  a.since.localeCompare(b.since) ||
  a.id.localeCompare(b.id);

/** The kinds that have anything, in the desk's order. */
export async function waitingFor(scope: Scope): Promise<{ kind: DeskKind; count: number; items: Waiting[] }[]> {
  const kinds = [];
  for (const kind of DESK_KIND_NAMES) {
    const [find, ...anyOf] = FINDERS[kind];
    const items = anyOf.length === 0 || anyOf.some((each) => officerCan(scope, each)) ? await find(scope) : [];
    const count = items.reduce((total, item) => total + (item.count ?? 1), 0);
    if (count > 0) kinds.push({ kind, count, items: items.sort(urgentThenOldest) });
  }
  return kinds;
}
