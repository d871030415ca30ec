import { needsSecondOfficer, type Entered } from '../../src/domain/configuration';
import type { Day } from '../../src/domain/days';
import type { Kobo } from '../../src/domain/money';
import { mustExist } from '../../src/domain/mustExist';
import { VERB, type Verdict } from '../../src/domain/statuses';
import { post, type Entry } from '../ledger/post';
import { release } from '../ledger/reserve';
import { findMembers, type MemberRow } from '../people/directory/members';
import { refuseOwnDecision, requireStanding } from '../people/directory/standing';
import { asOneRecord, checkManyRows, checkRows, forbidden, Refusal } from '../platform/base/refusal';
import type { Scope } from '../platform/write/scope';
import type { WriteScope } from '../platform/write/write';
import { advance, requireStep, type Move } from './advance';
import { interestsIn, matterOf, recordInterests } from './interests';
import { enteredAs, KINDS, type Kind, type RowOf } from './kinds';
import { findRequests } from './queries';

export interface Ruling {
  reference: string;
  verdict: Verdict;
  comment: string | null;
  bookLate?: boolean | null;
  /** The day on which the bank received it, where that is known. */
  valueDay?: Day;
  /** It is part of another officer's batch, so it may be on the decider's own membership. */
  mayBeOwn?: boolean;
}

export type Ruled<K extends Kind> = RowOf<K> & Ruling & { member: MemberRow };

/** Refuses the officer who entered a record, where the cooperative wants a second. */
export function refuseIfEntered(
  { actor, cooperative }: Scope,
  { reference, requestedBy }: { reference: string; requestedBy: number | null },
  what: Entered,
  verdict: Verdict,
): void {
  if (requestedBy !== actor?.id || !needsSecondOfficer(cooperative.configuration, what, verdict)) return;
  throw forbidden(`You entered ${reference}, so another officer must decide it.`);
}

function checkRuling(scope: WriteScope, kind: Kind, row: RowOf<Kind>, member: MemberRow, ruling: Ruling): void {
  const { verdict, mayBeOwn } = ruling;
  const what = enteredAs(kind, row);
  if (!mayBeOwn) refuseOwnDecision(scope, member.id, row.reference);
  refuseIfEntered(scope, row, what, verdict);
  requireStep(row, VERB[verdict]);
  // Money paid in is booked even for a member who is suspended or has left. A payout needs an active one.
  if (verdict === 'APPROVED') requireStanding(member, what === 'payout' ? [] : ['suspended', 'closing', 'closed']);
}

/** Loads the requests with their members, runs the checks that apply to any kind, and records the decider's interests. */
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

  const ruled = await checkManyRows(rulings, (ruling, index) => {
    if (seen.has(ruling.reference)) throw new Refusal(409, `${ruling.reference} is in the list twice.`);
    seen.add(ruling.reference);
    const row = rowOf(ruling.reference);
    const member = memberOf(mustExist(memberIds[index]));
    checkRuling(scope, kind, row, member, ruling);
    return Object.assign(row, ruling, { member });
  });
  const approved = ruled.filter(({ verdict }) => verdict === 'APPROVED');
  const matters = approved.map(({ reference, member }) => matterOf(kind, rowOf(reference), member));
  await recordInterests(scope, await interestsIn(scope, KINDS[kind].decider, matters), {
    page: KINDS[kind].pages.staff,
  });
  return ruled;
}

export const checkOneRuling = <K extends Kind>(scope: WriteScope, kind: K, ruling: Ruling): Promise<Ruled<K>> =>
  asOneRecord(checkRulings(scope, kind, [ruling]));

type Outcome = Ruling & Omit<Move, 'step'> & { approvedAmount?: Kobo };

/** Saves the verdicts, with any other `columns`, and frees what the requests reserved. Call it before `post`. */
export async function conclude<Column extends string = never>(
  scope: WriteScope,
  kind: Kind,
  outcomes: readonly (Outcome & Record<NoInfer<Column>, number | string | null>)[],
  columns: readonly Column[] = [],
): Promise<void> {
  const moves = outcomes.map((each) => ({
    ...each,
    step: VERB[each.verdict],
    details: each.verdict === 'APPROVED' ? { approvedAmount: each.approvedAmount } : {},
  }));
  await advance<Column | 'comment'>(scope, kind, moves, ['comment', ...columns]);
  await release(
    scope,
    outcomes.map((each) => each.reference),
  );
}

/** Posts an entry for each request that was approved, with the request's reference and member, and returns them. */
export async function postApproved<Request extends Ruling & { memberId: number }>(
  scope: WriteScope,
  requests: readonly Request[],
  entryOf: (request: Request) => Omit<Entry, 'reference' | 'memberId'>,
): Promise<Entry[]> {
  const approved = requests.filter(({ verdict }) => verdict === 'APPROVED');
  const entries = approved.map((each) => ({ reference: each.reference, memberId: each.memberId, ...entryOf(each) }));
  await post(scope, entries);
  return entries;
}
