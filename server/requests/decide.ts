import { sql } from 'kysely';
import type { EventFrom } from 'xstate';
import type { Kobo } from '../../src/domain/money';
import { VERB, type LoanStatus, type Verdict } from '../../src/domain/statuses';
import { allows } from '../../src/machines/lifecycles/lifecycle';
import { requestLifecycle } from '../../src/machines/lifecycles/request';
import { release } from '../ledger/reserve';
import { findMembers, type MemberRow } from '../people/directory/members';
import { refuseOwnDecision, requireStanding } from '../people/directory/standing';
import { alone, checkManyRows, checkRows, forbidden, Refusal } from '../platform/base/refusal';
import { groupBy, inChunks, known } from '../platform/base/sets';
import { given } from '../platform/db/values';
import type { WriteScope } from '../platform/write/write';
import { asDecided } from './columns';
import { isBroughtForward, KINDS, type Kind, type RowOf } from './kinds';
import { findRequests } from './queries';
import { tallyRequests } from './tally';

export interface Ruling {
  reference: string;
  verdict: Verdict;
  comment: string | null;
  bookLate?: boolean | null;
}

export type Ruled<K extends Kind> = RowOf<K> & Ruling & { member: MemberRow };

export function requireStep(
  { reference, status }: { reference: string; status: LoanStatus },
  step: EventFrom<typeof requestLifecycle>['type'],
): void {
  if (allows(requestLifecycle, status, step)) return;
  const state = status === 'PENDING' ? 'not been approved yet' : `already been ${status.toLowerCase()}`;
  throw new Refusal(409, `${reference} has ${state}.`);
}

const isPayout = (row: RowOf<Kind>): boolean =>
  ('approvedAmount' in row && !isBroughtForward(row)) || ('entryType' in row && row.entryType === 'DEBIT');

function checkRuling(scope: WriteScope, row: RowOf<Kind>, member: MemberRow, verdict: Verdict): void {
  refuseOwnDecision(scope, member.id, row.reference);
  if (isPayout(row) && scope.cooperative.configuration.requireSecondOfficer && row.requestedBy === scope.actor?.id) {
    throw forbidden(`You entered ${row.reference}, so another officer must decide it.`);
  }
  requireStep(row, VERB[verdict]);
  // Money that has come in is booked for anyone whose account is still open.
  if (verdict === 'APPROVED') requireStanding(member, isPayout(row) ? [] : ['suspended', 'closing']);
}

/** The checks that every decision passes, whatever is being decided. */
export async function checkRulings<K extends Kind>(
  scope: WriteScope,
  kind: K,
  rulings: readonly Ruling[],
): Promise<Ruled<K>[]> {
  const references = rulings.map((ruling) => ruling.reference);
  const rowOf = await findRequests(scope, kind, references);
  const memberIds = checkRows(references, rowOf).map((row: RowOf<Kind>) => row.memberId);
  const memberOf = await findMembers(scope, 'id', memberIds);
  const seen = new Set<string>();

  return checkManyRows(rulings, (ruling, index) => {
    if (seen.has(ruling.reference)) throw new Refusal(409, `${ruling.reference} is in the list twice.`);
    seen.add(ruling.reference);
    const row = rowOf(ruling.reference);
    const member = memberOf(known(memberIds[index]));
    checkRuling(scope, row, member, ruling.verdict);
    return Object.assign(row, ruling, { member });
  });
}

export const checkOneRuling = <K extends Kind>(scope: WriteScope, kind: K, ruling: Ruling): Promise<Ruled<K>> =>
  alone(checkRulings(scope, kind, [ruling]));

type Outcome = Ruling & { id: number; amount: Kobo; walletId?: number | null; approvedAmount?: Kobo };

async function mark<Column extends string>(
  scope: WriteScope,
  kind: Kind,
  outcomes: readonly (Outcome & Record<Column, number | string | null>)[],
  columns: readonly Column[],
): Promise<void> {
  const { decidedBy, decidedAt } = asDecided(scope, 'APPROVED');
  const settings = ['status', 'comment', ...columns].map(
    (column, index) => sql`${sql.ref(column)} = ${sql.raw(`column${index + 2}`)}`,
  );
  await inChunks(outcomes, async (chunk) => {
    const rows = chunk.map((each) => [each.reference, each.verdict, each.comment, ...columns.map((key) => each[key])]);
    await sql`update ${sql.table(KINDS[kind].table)}
      set ${sql.join(settings)}, decided_by = ${decidedBy}, decided_at = ${decidedAt}
      from ${given(rows)} where reference = column1`.execute(scope.db);
    return [];
  });
}

/** Ends the requests and frees what they reserved, so it comes before posting. `columns` are saved with them. */
export async function conclude<Column extends string = never>(
  scope: WriteScope,
  kind: Kind,
  outcomes: readonly (Outcome & Record<NoInfer<Column>, number | string | null>)[],
  columns: readonly Column[] = [],
): Promise<void> {
  await mark(scope, kind, outcomes, columns);
  for (const [to, some] of groupBy(outcomes, (each) => each.verdict)) {
    tallyRequests(scope, kind, some, { from: 'PENDING', to });
  }
  const fromWallets = outcomes.filter((each) => kind !== 'walletTransaction' && each.walletId);
  await mark<never>(scope, 'walletTransaction', fromWallets, []);
  await release(
    scope,
    outcomes.map((each) => each.reference),
  );
  for (const { id, verdict, approvedAmount } of outcomes) {
    scope.audit(kind, id, { status: verdict, ...(verdict === 'APPROVED' && { approvedAmount }) });
  }
}
