import { sql } from 'kysely';
import { formatMoney, type Kobo } from '../../../src/domain/money';
import { fullName } from '../../../src/domain/text';
import { guaranteesOf } from '../../kinds/loan/guarantees';
import { mandatesOf } from '../../kinds/mandate/queries';
import type { MemberRow } from '../../people/directory/members';
import type { Scope } from '../../platform/write/scope';
import { KINDS } from '../../requests/kinds';

async function guarantees(scope: Scope, { id, code }: MemberRow): Promise<string[]> {
  return (await guaranteesOf(scope, id)).flatMap(({ loanReferenceNumber, borrower, requestStatus, status }) => {
    const loan = `loan ${loanReferenceNumber} of ${fullName(borrower)}`;
    if (requestStatus === 'APPROVED') return [`${code} guarantees ${loan}, which is not yet repaid.`];
    const isNamed = requestStatus === 'PENDING' && status !== 'REFUSED';
    return isNamed ? [`${code} is named as a guarantor of ${loan}, which is waiting for a decision.`] : [];
  });
}

async function pending(scope: Scope, { id }: MemberRow): Promise<string[]> {
  // A payment from a wallet is in two tables under one reference, and must be listed only once.
  const nouns = new Map<string, string>();
  for (const { table, noun } of Object.values(KINDS)) {
    const { rows } = await sql<{ reference: string }>`select reference from ${sql.table(table)}
      where cooperative_id = ${scope.cooperative.id} and member_id = ${id} and status = 'PENDING'
      order by id`.execute(scope.db);
    for (const { reference } of rows) if (!nouns.has(reference)) nouns.set(reference, noun);
  }
  const mandates = ((await mandatesOf(scope, [id])).get(id) ?? []).filter(({ status }) => status === 'PENDING');
  return [
    ...[...nouns].map(([reference, noun]) => `${noun} ${reference}`),
    ...mandates.map(({ amount }) => `A mandate of ${formatMoney(amount)}`),
  ].map((request) => `${request} is waiting for a decision.`);
}

/** The reasons why the membership cannot be closed. `uncovered` is the member's debt less all their balances. */
export async function obstaclesTo(
  scope: Scope,
  member: MemberRow,
  loans: readonly { reference: string }[],
  uncovered: Kobo,
): Promise<string[]> {
  const references = loans.map((loan) => loan.reference).join(', ');
  const debt = `${formatMoney(uncovered)} would still be owed on ${references} after using every balance.`;
  return [...(uncovered > 0 ? [debt] : []), ...(await guarantees(scope, member)), ...(await pending(scope, member))];
}
