// The records by which money comes in, from their three tables, and the payments that they make together.
import { sql, type RawBuilder } from 'kysely';
import { formatMonth, type Day, type Month } from '../../../src/domain/days';
import type { Kobo } from '../../../src/domain/money';
import type { RequestStatus } from '../../../src/domain/statuses';
import { ruleOnContributions } from '../../kinds/contribution/decide';
import { ruleOnRepayments } from '../../kinds/repayment/decide';
import { ruleOnTransaction } from '../../kinds/wallet/service';
import { forbidden } from '../../platform/base/refusal';
import { groupBy, inChunks } from '../../platform/base/sets';
import { valueList } from '../../platform/db/values';
import { officerCan, type Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import type { Ruling } from '../../requests/decide';
import { kindOf, KINDS } from '../../requests/kinds';

export interface Incoming {
  reference: string;
  memberId: number;
  status: RequestStatus;
  amount: Kobo;
  batchId: number | null;
  /** The wallet that pays it, in which case no money reaches the bank. */
  walletId: number | null;
  requestedBy: number | null;
  requestedAt: string;
  day: Day;
  /** Only a month's own contribution has one. */
  month: Month | null;
  proofFileId: string | null;
}

const SOURCES = {
  contributions:
    'batch_id, wallet_id, coalesce(received_on, contribution_date) as day, case extra when 0 then month end as month',
  repayments: 'batch_id, wallet_id, transaction_date as day, null as month',
  wallet_transactions:
    'cast(null as integer) as batch_id, cast(null as integer) as wallet_id, transaction_date as day, null as month',
};

export function incomingWhere({ cooperative }: Scope, condition: RawBuilder<unknown>): RawBuilder<Incoming> {
  const selects = Object.entries(SOURCES).map(([table, columns]) => {
    const only = table === 'wallet_transactions' ? sql`entry_type = 'CREDIT'` : sql`true`;
    return sql`select * from (select reference, member_id, status, amount, requested_by, requested_at, proof_file_id, ${sql.raw(columns)}
      from ${sql.table(table)} where cooperative_id = ${cooperative.id} and ${only}) as record where ${condition}`;
  });
  return sql`${sql.join(selects, sql` union all `)}`;
}

export const findIncoming = (scope: Scope, references: readonly string[]): Promise<Incoming[]> =>
  inChunks(
    references,
    async (chunk) => (await incomingWhere(scope, sql`reference in ${valueList(chunk)}`).execute(scope.db)).rows,
  );

/** One write saved all that was sent together, so they share their member, their sender and their instant. */
export const sendingOf = ({ batchId, memberId, requestedBy, requestedAt, walletId, reference }: Incoming): string =>
  kindOf(reference) === 'walletTransaction'
    ? reference
    : [batchId ?? [memberId, requestedBy, requestedAt], walletId].join();

export const paymentsOf = (records: readonly Incoming[]): Incoming[][] => [
  ...groupBy(
    records.toSorted((a, b) => a.reference.localeCompare(b.reference)),
    sendingOf,
  ).values(),
];

export function describeIncoming({ reference, month }: Incoming): string {
  if (month) return `Contribution for ${formatMonth(month)}`;
  const kind = kindOf(reference);
  return kind === 'contribution' ? 'Extra savings' : kind === 'repayment' ? 'Loan repayment' : 'Wallet deposit';
}

/** Decides them by each kind's own rules and permission. */
export async function ruleOnIncoming(scope: WriteScope, rulings: readonly Ruling[]): Promise<void> {
  for (const [kind, own] of groupBy(rulings, ({ reference }) => kindOf(reference))) {
    if (!kind || !officerCan(scope, KINDS[kind].decider))
      throw forbidden(`You do not have permission to decide ${own[0]?.reference}.`);
    if (kind === 'contribution') await ruleOnContributions(scope, own);
    else if (kind === 'repayment') await ruleOnRepayments(scope, own);
    else for (const ruling of own) await ruleOnTransaction(scope, ruling);
  }
}
