import type { z } from 'zod';
import type { changeTerms } from '../../../src/contract/loanChanges';
import type { ChangeKind } from '../../../src/domain/loanChanges';
import { formatMoney } from '../../../src/domain/money';
import { plural } from '../../../src/domain/text';
import { fromJson } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import type { RowOf } from '../../requests/kinds';

export type ChangeRow = RowOf<'loanChange'>;
export type Terms = z.output<typeof changeTerms>;

export const termsOf = ({ kind, amount, months, guarantor, newGuarantors }: ChangeRow): Terms => ({
  kind,
  amount,
  months,
  guarantor,
  newGuarantors: fromJson<string[]>(newGuarantors),
});

/** It names members only by code, since it is kept in notices. */
export function summaryOfChange(row: ChangeRow): string {
  const [amount, months] = [formatMoney(row.amount), plural(row.months ?? 0, 'month')];
  const summaries: Record<ChangeKind, string> = {
    REPAY_FROM_SAVINGS: `Repay ${amount} from savings`,
    RESCHEDULE: `Reschedule over ${months}`,
    TOP_UP: `Top up by ${amount}, over ${months}`,
    REPLACE_GUARANTOR: `Replace guarantor ${row.guarantor} with ${termsOf(row).newGuarantors?.join()}`,
    WRITE_OFF: `Write off ${amount}`,
  };
  return summaries[row.kind];
}

export const changesOf = ({ db, cooperative }: Scope) =>
  db.selectFrom('loanChanges').selectAll().where('cooperativeId', '=', cooperative.id);

/** A loan has at most one. */
export const pendingChangeOf = (scope: Scope, loanId: number): Promise<ChangeRow | undefined> =>
  changesOf(scope).where('loanId', '=', loanId).where('status', '=', 'PENDING').executeTakeFirst();
