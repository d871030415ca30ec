// The one place that changes a request's status. The lifecycle chart says what the new status is.
import type { EventFrom } from 'xstate';
import type { Kobo } from '../../src/domain/money';
import { mustExist } from '../../src/domain/mustExist';
import { isEnding, type LoanStatus } from '../../src/domain/statuses';
import { allows, stateAfter } from '../../src/machines/lifecycles/lifecycle';
import { mandateLifecycle } from '../../src/machines/lifecycles/mandate';
import { requestLifecycle } from '../../src/machines/lifecycles/request';
import { Refusal } from '../platform/base/refusal';
import { groupBy, inChunks } from '../platform/base/sets';
import type { AuditSubject } from '../platform/write/audit';
import type { Scope } from '../platform/write/scope';
import type { WriteScope } from '../platform/write/write';
import { KINDS, type Kind } from './kinds';
import { freeLinesOf } from './matches';
import { tallyRequests } from './tally';
import { updateRows } from './updateRows';

type Step = EventFrom<typeof requestLifecycle>['type'];

/** These have no descriptor, since a mandate moves no money and the others have no member. */
const OTHER_TABLES = { mandate: 'mandates', correction: 'corrections', proposal: 'proposals' } as const;
type Subject = Kind | keyof typeof OTHER_TABLES;

/** A record as it is now, and the step that it is to take. */
export interface Move extends AuditSubject {
  status: LoanStatus;
  amount: Kobo;
  walletId?: number | null;
  step: Step;
  /** Written to the audit log along with the new status. */
  details?: object;
}

/** The audit log's own words for these steps. By their new status they would look like a decline, an approval and a full repayment. */
const LOGGED_AS: Partial<Record<Step, string>> = { reverse: 'REVERSED', reopen: 'REOPENED', writeOff: 'WRITTEN OFF' };

export function requireStep({ reference, status }: Pick<Move, 'reference' | 'status'>, step: Step): void {
  if (allows(requestLifecycle, status, step)) return;
  const state = status === 'PENDING' ? 'not been approved yet' : `already been ${status.toLowerCase()}`;
  throw new Refusal(409, `${reference ?? 'This request'} has ${state}.`);
}

/** The API has no status for reversed or taken back, so both are stored as DECLINED, and `endedAs` says which. */
function columnsAfter(subject: Subject, from: LoanStatus, step: Step) {
  const state = stateAfter(subject === 'mandate' ? mandateLifecycle : requestLifecycle, from, step);
  if (isEnding(state)) return { status: 'DECLINED' as const, endedAs: state };
  return { status: (state === 'WRITTEN_OFF' ? 'CLOSED' : state) as LoanStatus, endedAs: null };
}

const decidedNow = ({ actor, now }: Scope) => ({ decidedBy: actor?.id ?? null, decidedAt: now.toISOString() });

/** For a record that is approved in the write that makes it, such as the repayment that a recovery is. */
export const asApproved = (scope: Scope) => ({ status: 'APPROVED' as const, ...decidedNow(scope) });

async function withoutPayouts({ db }: Scope, moves: readonly Move[]): Promise<string[]> {
  const references = moves.flatMap(({ reference }) => reference ?? []);
  const rows = await inChunks(references, (chunk) =>
    db.selectFrom('payouts').select('reference').where('reference', 'in', chunk).execute(),
  );
  return references.filter((each) => !rows.some(({ reference }) => reference === each));
}

/** Asks the chart for each record's next state, then updates, tallies and audits. It also saves any `columns`. */
export async function advance<Column extends string = never>(
  scope: WriteScope,
  subject: Subject,
  moves: readonly (Move & Record<NoInfer<Column>, number | string | null>)[],
  columns: readonly Column[] = [],
): Promise<void> {
  const logged = new Map<number, object>();
  for (const group of groupBy(moves, ({ status, step }) => `${status} ${step}`).values()) {
    const first = mustExist(group[0]);
    const { status: from, step } = first;
    requireStep(first, step);
    const next = { ...columnsAfter(subject, from, step), ...(from === 'PENDING' && decidedNow(scope)) };
    if (subject === 'mandate' || subject === 'correction' || subject === 'proposal') {
      await updateRows<Column | 'id'>(scope, OTHER_TABLES[subject], group, ['id', ...columns], next);
    } else {
      const { table, setOnReverse, isPayableFromWallet } = KINDS[subject];
      const shared = { ...next, ...(step === 'reverse' && setOnReverse) };
      await updateRows<Column | 'id'>(scope, table, group, ['id', ...columns], shared);
      const paid = group.filter(({ walletId }) => isPayableFromWallet && walletId);
      const comment = columns.filter((column) => column === 'comment');
      await updateRows<Column | 'reference'>(scope, 'walletTransactions', paid, ['reference', ...comment], next);
      tallyRequests(scope, subject, group, { from, to: next.status });
    }
    // What went out for a reversed request stays matched to its payout.
    if (next.status === 'DECLINED') await freeLinesOf(scope, await withoutPayouts(scope, group));
    const change = next.status === from ? {} : { status: LOGGED_AS[step] ?? next.status };
    for (const { id, details } of group) logged.set(id, { ...change, ...details });
  }
  for (const move of moves) scope.audit(subject, move, logged.get(move.id));
}
