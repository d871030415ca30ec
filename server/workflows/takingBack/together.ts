import { sql } from 'kysely';
import type { z } from 'zod';
import type { sentTogether } from '../../../src/contract/requests';
import { formatMonth } from '../../../src/domain/days';
import type { Scope } from '../../platform/write/scope';
import type { Kind, RowOf } from '../../requests/kinds';

/**
 * The other pending records of the same payment, which can hold several months, extra savings and repayments. One write
 * saved them all, so they share their member, their sender, their instant and their batch.
 */
export async function pendingWith(
  { db }: Scope,
  kind: Kind,
  request: RowOf<Kind>,
): Promise<z.output<typeof sentTogether>[]> {
  if (kind !== 'contribution' && kind !== 'repayment') return [];
  const { memberId, requestedBy, requestedAt } = request;
  const batchId = 'batchId' in request ? request.batchId : null;
  const sentWithIt = { memberId, requestedBy, requestedAt, batchId, status: 'PENDING' } as const;
  const contributions = await db
    .selectFrom('contributions')
    .select(['reference', 'amount', 'extra', 'month'])
    .where((row) => row.and(sentWithIt))
    .orderBy('id')
    .execute();
  const repayments = await db
    .selectFrom('repayments')
    .select(['reference', 'amount', sql<string>`(select reference from loans where loans.id = loan_id)`.as('loan')])
    .where((row) => row.and(sentWithIt))
    .orderBy('id')
    .execute();
  return [
    ...contributions.map(({ extra, month, ...record }) => ({
      ...record,
      description: `${extra ? 'Extra savings' : 'Contribution'} for ${formatMonth(month)}`,
    })),
    ...repayments.map(({ loan, ...record }) => ({ ...record, description: `Repayment of loan ${loan}` })),
  ].filter(({ reference }) => reference !== request.reference);
}
