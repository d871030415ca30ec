import { OWED } from '../../../src/domain/payouts';
import { sql } from 'kysely';
import { formatMoney, kobo, sum, type Kobo } from '../../../src/domain/money';
import { fullName } from '../../../src/domain/text';
import { guaranteesOf } from '../../kinds/loanChange/guarantees';
import { mandatesOf } from '../../kinds/mandate/queries';
import type { Settlement } from '../../kinds/settlement/plan';
import type { MemberRow } from '../../people/directory/members';
import { nominationOf } from '../../people/members/nominees';
import type { Target } from '../../platform/write/notice';
import type { Scope } from '../../platform/write/scope';
import { KINDS } from '../../requests/kinds';

/** A reason why a membership cannot be closed, and the page on which an officer removes it. */
export interface Obstacle {
  message: string;
  remedy?: { label: string; target: Target<'staff'> };
}

/** After a death a running guarantee is no obstacle: only what is held for it waits. */
async function guarantees(scope: Scope, { id, code, death }: MemberRow): Promise<Obstacle[]> {
  const named = await scope.db.selectFrom('guarantors').select('id').where('memberId', '=', id).execute();
  const own = (await guaranteesOf(scope, id)).filter((guarantee) => named.some((row) => row.id === guarantee.id));
  return own.flatMap(({ loanReferenceNumber, borrower, requestStatus, status }) => {
    const loan = `loan ${loanReferenceNumber} of ${fullName(borrower)}`;
    const remedy = { label: 'Replace', target: { page: 'loans', search: loanReferenceNumber } } as const;
    if (requestStatus === 'APPROVED' && !death)
      return { message: `${code} guarantees ${loan}, which is not yet repaid.`, remedy };
    const isNamed = requestStatus === 'PENDING' && status !== 'REFUSED';
    return isNamed
      ? { message: `${code} is named as a guarantor of ${loan}, which is waiting for a decision.`, remedy }
      : [];
  });
}

const awaitingDecision = (request: string, target: Target<'staff'>): Obstacle => ({
  message: `${request} is waiting for a decision.`,
  remedy: { label: 'Decide', target },
});

async function pending(scope: Scope, { id, code }: MemberRow): Promise<Obstacle[]> {
  // A payment from a wallet is in two tables under one reference, and must be listed only once.
  const found = new Map<string, Obstacle>();
  for (const [kind, { table, noun, pages, foundAs }] of Object.entries(KINDS)) {
    const { rows } = await sql<{ reference: string }>`select reference from ${sql.table(table)}
      where cooperative_id = ${scope.cooperative.id} and member_id = ${id} and status = 'PENDING'
      order by id`.execute(scope.db);
    for (const { reference } of rows.filter((row) => !found.has(row.reference))) {
      const target: Target<'staff'> =
        kind === 'openingBalance'
          ? { page: 'bulk-uploads', tab: 'batches' }
          : { page: pages.staff, search: foundAs ? reference : code };
      found.set(reference, awaitingDecision(`${noun} ${reference}`, target));
    }
  }
  const mandates = ((await mandatesOf(scope, [id])).get(id) ?? []).filter(({ status }) => status === 'PENDING');
  return [
    ...found.values(),
    ...mandates.map(({ amount }) =>
      awaitingDecision(`A mandate of ${formatMoney(amount)}`, { page: 'members', search: code }),
    ),
  ];
}

/** Money that was approved for a member who has since died would go to their own account, past the nominees. */
async function unpaid({ db }: Scope, { id, death }: MemberRow): Promise<Obstacle[]> {
  if (!death) return [];
  const due = await db
    .selectFrom('payouts')
    .select(['reference', 'amount'])
    .where((row) => row.and({ memberId: id, reversed: 0 }))
    .where('status', 'in', OWED)
    .orderBy('id')
    .execute();
  return due.map(({ reference, amount }) => ({
    message: `${reference}, of ${formatMoney(amount)}, has not been paid. Reverse it in Books, so that it joins the estate, or mark it as paid if it has gone.`,
    remedy: { label: 'Open', target: { page: 'payouts', search: reference } },
  }));
}

/** Whoever named the payees of a member who has died does not pay them. */
function payeeObstacles({ actor }: Scope, member: MemberRow, { payout, payees }: Settlement): Obstacle[] {
  if (!member.death || payout === 0) return [];
  if (member.closed && member.death === 'RECORDED') return [{ message: 'The death has yet to be confirmed.' }];
  if (payees.length === 0)
    return [{ message: `${member.code} has no nominees. One officer names the payees, and another then pays them.` }];
  return nominationOf(member)?.setBy === actor?.id
    ? [{ message: 'You entered these payees, so another officer must pay them.' }]
    : [];
}

export const stillOwedAfter = ({ loans, setOffs }: Settlement): Kobo =>
  kobo(sum(loans.map(({ owed }) => owed)) - sum(setOffs.filter(({ claims }) => !claims).map(({ amount }) => amount)));

export const debtInWords = (settlement: Settlement): string =>
  `${formatMoney(stillOwedAfter(settlement))} would still be owed on ${settlement.loans.map((loan) => loan.reference).join(', ')} after using every balance.`;

/** A debt stands in the way only where no reason for leaving was given, and the officer has not chosen to keep a debtor. */
export async function obstaclesTo(
  scope: Scope,
  member: MemberRow,
  settlement: Settlement,
  asDebtor = false,
): Promise<Obstacle[]> {
  if (member.closed) return payeeObstacles(scope, member, settlement);
  const mayOwe = asDebtor || member.leavingReason !== null;
  return [
    ...(stillOwedAfter(settlement) > 0 && !mayOwe ? [{ message: debtInWords(settlement) }] : []),
    ...(await guarantees(scope, member)),
    ...(await pending(scope, member)),
    ...(await unpaid(scope, member)),
    ...payeeObstacles(scope, member, settlement),
  ];
}

/** Erasing a member would leave a debt with no debtor, or money with nobody to pay it to. */
export async function whyNotDeleted(
  { db }: Scope,
  member: MemberRow,
  settlement: Settlement,
): Promise<string | undefined> {
  const { waiting, stillClaimed } = settlement;
  const paidForOthers = await db
    .selectFrom('guarantorPayments')
    .select('amount')
    .where('memberId', '=', member.id)
    .execute();
  const why = [
    stillOwedAfter(settlement) > 0 && debtInWords(settlement),
    stillClaimed > 0 && `${formatMoney(stillClaimed)} would still be owed to guarantors or on a write-off.`,
    waiting > 0 && 'What is held for a guarantee has yet to reach the nominees.',
    member.death &&
      sum(paidForOthers.map(({ amount }) => amount)) > 0 &&
      'A borrower has yet to pay back what this member paid for them.',
  ].find(Boolean);
  return why ? `${why} So the account can be closed, but not deleted.` : undefined;
}
