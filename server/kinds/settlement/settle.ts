import type { BankAccount } from '../../../src/domain/banks';
import { formatMoney, kobo, ZERO } from '../../../src/domain/money';
import { BANK, loanAccount } from '../../ledger/accounts';
import type { Transfer } from '../../ledger/post';
import { paidTo } from '../../people/directory/mask';
import { membersOf, type MemberRow } from '../../people/directory/members';
import { nominationOf } from '../../people/members/nominees';
import { alertMember } from '../../people/notices/members';
import { distinct, inChunks } from '../../platform/base/sets';
import { fromJson } from '../../platform/db/tables';
import { takeReference } from '../../platform/write/numbers';
import type { WriteScope } from '../../platform/write/write';
import { creditsOf } from '../loan/claims';
import { postWithMargins } from '../loan/margin';
import { shortenPlan } from '../loan/plan';
import { guarantorsOf } from '../loan/queries';
import { recordSetOffs } from '../loan/setOff';
import { openPayouts } from '../payout/setOff';
import { settlementOf, type Holding, type Payee, type Settlement } from './plan';

/** Returns a function that pays each credit from the holdings in turn. */
function drawingOn(holdings: readonly Holding[]): (credit: Omit<Transfer, 'debit'>) => Transfer[] {
  const left = holdings.map((holding) => ({ ...holding }));
  return ({ credit, amount: wanted }) =>
    left.flatMap((holding) => {
      const amount = kobo(Math.min(holding.amount, wanted));
      [holding.amount, wanted] = [kobo(holding.amount - amount), kobo(wanted - amount)];
      return amount > 0 ? { debit: holding.account, credit, amount } : [];
    });
}

export type Paid = Payee & { id: number; reference: string };

/** Posts one entry for each payee, and the first also settles the debts. Returns those who get money. */
export async function settle(
  scope: WriteScope,
  member: MemberRow,
  { holdings, setOffs, payees }: Settlement,
  kind: 'closure' | 'furtherPayout',
): Promise<Paid[]> {
  const { id: memberId, leftOn } = member;
  const draw = drawingOn(holdings);
  const paying = payees.filter(({ amount }) => amount > 0);
  const paid: Paid[] = [];
  for (const [at, payee] of (paying.length > 0 ? paying : [{ account: null, amount: ZERO }]).entries()) {
    const { account, amount } = payee;
    const reference = await takeReference(scope, 'CLS');
    const debts = at === 0 ? setOffs : [];
    const credits = debts.flatMap((each) =>
      each.claims ? creditsOf(each.claims) : { credit: loanAccount(each.loan.id), amount: each.amount },
    );
    const transfers = [...credits, { credit: BANK, amount }].flatMap(draw);
    const description = kind === 'furtherPayout' && amount === 0 ? 'Set off after closure' : undefined;
    const entries = transfers.length > 0 ? [{ reference, kind, description, memberId, transfers }] : [];
    await postWithMargins(scope, entries);
    await recordSetOffs(scope, debts, reference, `Repaid from the member's balances by closure ${reference}.`);
    const closure = { cooperativeId: scope.cooperative.id, memberId, reference, closedOn: scope.today, leftOn };
    const { id } = await scope.db
      .insertInto('closures')
      .values({ ...closure, payout: amount, account })
      .returning('id')
      .executeTakeFirstOrThrow();
    if (amount > 0) paid.push({ ...payee, id, reference });
  }
  await openPayouts(
    scope,
    kind,
    paid.map((each) => ({ ...each, memberId, payee: each.nominee?.name })),
  );
  if (kind === 'closure') {
    for (const { loan, amount } of setOffs.filter(({ claims }) => !claims))
      await shortenPlan(scope, loan, kobo(loan.owed - amount));
  }

  const guarantors = await guarantorsOf(
    scope,
    setOffs.map(({ loan }) => loan.id),
  );
  await payLeavers(
    scope,
    setOffs.flatMap(({ loan, claims }) => (claims?.refunds ?? guarantors(loan.id)).map((each) => each.memberId)),
  );
  return paid;
}

/** For money that reaches a member after their closure. */
export async function payFurther(scope: WriteScope, member: MemberRow, settlement: Settlement): Promise<Paid[]> {
  const paid = await settle(scope, member, settlement, 'furtherPayout');
  for (const { id, reference, amount, account } of paid) {
    scope.audit('closure', { id, memberId: member.id, reference }, { amount });
    const news = `${formatMoney(amount)} came in after your membership ${member.code} was closed, and is paid out to you. ${paidTo(fromJson<BankAccount>(account))}`;
    if (!member.deleted) alertMember(scope, member, 'You have a further payout', news);
  }
  return paid;
}

/**
 * Call it with the members whom a write has given money, or freed of a hold. It settles those who are closed. Payees
 * whom only one officer has seen get nothing yet, so that money waits for another.
 */
export async function payLeavers(scope: WriteScope, memberIds: readonly number[]): Promise<void> {
  const leavers = await inChunks(distinct(memberIds), (ids) =>
    membersOf(scope).where('id', 'in', ids).where('closed', '=', 1).execute(),
  );
  for (const member of leavers) {
    const settlement = await settlementOf(scope, member);
    const waits = member.death === 'RECORDED' || (member.death && nominationOf(member)?.setBy);
    const payees = waits ? [] : settlement.payees;
    if (settlement.setOffs.length > 0 || payees.some(({ amount }) => amount > 0))
      await payFurther(scope, member, { ...settlement, payees });
  }
}
