// What an approved change does to the loan, the holds and the books, and how a reversal takes it back.
import type { EntryKind } from '../../../src/domain/books';
import { kobo, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { BANK, loanAccount, marginAccount, ownAccount, savingsOf } from '../../ledger/accounts';
import type { Transfer } from '../../ledger/post';
import { fromJson } from '../../platform/db/tables';
import type { WriteScope } from '../../platform/write/write';
import { advance } from '../../requests/advance';
import { findRequest } from '../../requests/queries';
import { creditsOf } from '../loan/claims';
import { setHolds } from '../loan/holds';
import { postWithMargins } from '../loan/margin';
import { revise } from '../loan/plan';
import { findLoan, guarantorsOf, type GuarantorRow } from '../loan/queries';
import { recordSetOffs } from '../loan/setOff';
import { restoreHolds } from '../loan/undo';
import { openPayout } from '../payout/setOff';
import type { Plan } from './plan';
import type { ChangeRow } from './rows';

/** What a top-up overwrites. */
interface Undo {
  revisedPlan: string | null;
  shares: Record<number, Kobo>;
}

export function undoFor({ loan }: Plan, guarantors: readonly GuarantorRow[]): string {
  const shares = Object.fromEntries(guarantors.map(({ id, share }) => [id, share]));
  return JSON.stringify({ revisedPlan: loan.revisedPlan, shares } satisfies Undo);
}

async function saveStakes(scope: WriteScope, { loan, stakes }: Plan): Promise<void> {
  const { db, actor, now } = scope;
  const staying = stakes.flatMap(({ row }) => row?.id ?? []);
  await db
    .deleteFrom('guarantors')
    .where('loanId', '=', loan.id)
    .where('id', 'not in', [0, ...staying])
    .execute();
  const holds = [];
  for (const { member, row, ...stake } of stakes) {
    const joining = {
      loanId: loan.id,
      memberId: member.id,
      answer: 'ACCEPTED' as const,
      answeredBy: actor?.id,
      answeredAt: now.toISOString(),
    };
    const { id } = row ?? (await db.insertInto('guarantors').values(joining).returning('id').executeTakeFirstOrThrow());
    holds.push({ ...stake, id, memberId: member.id, reference: loan.reference });
  }
  await setHolds(scope, holds);
}

export async function carryOut(scope: WriteScope, change: ChangeRow, plan: Plan): Promise<void> {
  const { loan, amount, revised, preview, claims } = plan;
  const { reference, memberId, kind } = change;
  const debt = loanAccount(loan.id);
  async function book(entryKind: EntryKind, description: string, transfers: Transfer[]): Promise<void> {
    const entries = [
      { reference, memberId, kind: entryKind, description: `${description} ${loan.reference}`, transfers },
    ];
    await postWithMargins(scope, entries);
  }

  await saveStakes(scope, plan);
  if (revised)
    await revise(scope, loan, { revisedPlan: JSON.stringify(revised), toppedUp: sum([loan.toppedUp ?? ZERO, amount]) });
  if (kind === 'REPAY_FROM_SAVINGS') {
    const credits = claims ? creditsOf(claims) : [{ credit: debt, amount }];
    await book(
      'repaymentFromSavings',
      'Repayment from savings of loan',
      credits.map((each) => ({ ...each, debit: savingsOf(memberId) })),
    );
    return recordSetOffs(scope, [{ loan, amount, claims }], reference, `Repaid from savings, by ${reference}.`);
  }
  if (kind === 'WRITE_OFF') {
    await book('writeOff', 'Write-off of loan', [
      { debit: ownAccount('expenses'), credit: debt, amount: preview.expense },
      { debit: marginAccount(loan.id), credit: debt, amount: kobo(amount - preview.expense) },
    ]);
    return advance(
      scope,
      'loan',
      [{ ...loan, step: 'writeOff', writtenOff: amount, details: { amount } }],
      ['writtenOff'],
    );
  }
  if (kind === 'TOP_UP') {
    await book('topUp', 'Top-up of loan', [{ debit: debt, credit: BANK, amount }]);
    await openPayout(scope, 'topUp', change, amount);
  }
  await advance(scope, 'loan', [{ ...loan, step: 'change', details: { change: reference } }]);
}

/** Call it once the reversing entry is posted. */
export async function undoTopUp(scope: WriteScope, reference: string): Promise<void> {
  const change = await findRequest(scope, 'loanChange', reference);
  const [loan, { revisedPlan, shares }] = [
    await findLoan(scope, change.loanId),
    mustExist(fromJson<Undo>(change.undo)),
  ];
  await revise(scope, loan, { revisedPlan, toppedUp: kobo(mustExist(loan.toppedUp) - change.amount) });
  const guarantors = (await guarantorsOf(scope, [loan.id]))(loan.id);
  await setHolds(
    scope,
    guarantors.map((each) => ({
      ...each,
      reference: loan.reference,
      share: shares[each.id] ?? ZERO,
      held: ZERO,
      unheld: ZERO,
    })),
  );
  await scope.db
    .deleteFrom('guarantors')
    .where('loanId', '=', loan.id)
    .where('id', 'not in', [0, ...Object.keys(shares).map(Number)])
    .execute();
  await restoreHolds(scope, [await findLoan(scope, loan.id)]);
}

export async function undoWriteOff(scope: WriteScope, reference: string): Promise<void> {
  const { loanId } = await findRequest(scope, 'loanChange', reference);
  await scope.db.updateTable('loans').set({ writtenOff: null }).where('id', '=', loanId).execute();
}
