import { sql } from 'kysely';
import { ZERO } from '../../../src/domain/money';
import { release } from '../../ledger/reserve';
import { inChunks } from '../../platform/base/sets';
import type { RequestKind } from './kind';
import { APPROVED_OR_ASKED, outsideBatches } from './parts';

export const loan: RequestKind<'loans'> = {
  table: 'loans',
  prefix: 'LN',
  noun: 'Loan',
  viewer: 'loans:view',
  decider: 'loans:update',
  pages: { staff: 'loans', member: 'loans' },
  direction: (row) => (row.importedBalance === null ? 'out' : 'earlier'),
  proofColumn: null,
  personalColumns: ['account', 'reason'],
  isTallied: false,
  isPayableFromWallet: false,
  countsAgainst: outsideBatches,
  repeatsOn: [],
  listedAlone: sql`batch_id is null`,
  posted: { amount: sql`coalesce(imported_balance, approved_amount)`, where: sql`true` },
  reservedOn: null,
  setOnReverse: {
    reversedAmount: sql`approved_amount`,
    approvedAmount: 0,
    approvedDate: null,
    importedOn: null,
    revisedPlan: null,
  },
  /** Frees the guarantors, and drops the plan of installments. */
  async onReverse(scope, loans) {
    const references = loans.map((each) => each.reference);
    await release(scope, references);
    await inChunks(loans, async (chunk) => {
      const ids = chunk.map((each) => each.id);
      const freed = { share: ZERO, held: ZERO, unheld: ZERO };
      await scope.db.updateTable('guarantors').set(freed).where('loanId', 'in', ids).execute();
      return scope.db.deleteFrom('installments').where('loanId', 'in', ids).execute();
    });
  },
  receipt: null,
  foundAs: {
    kind: 'LOAN',
    amount: sql`${APPROVED_OR_ASKED} + coalesce(topped_up, 0)`,
    status: sql`case when written_off is null then status else 'Written off' end`,
  },
};
