import type { z } from 'zod';
import type { repaymentRow } from '../../../src/contract/imports';
import { LIMITS } from '../../../src/domain/limits';
import { debtsOf, type RepaymentDraft } from '../../kinds/repayment/debts';
import { getRepayments, type RepaymentReply } from '../../kinds/repayment/queries';
import { saveRepayments } from '../../kinds/repayment/submit';
import { requirePaidFor } from '../../people/directory/standing';
import { Refusal } from '../../platform/base/refusal';
import type { WriteScope } from '../../platform/write/write';
import { openBatch, receivedOnOf } from '../../requests/batch';
import { requireTotal } from '../../requests/confirmed';
import { dateChecks } from '../../requests/dates';
import { acceptRows, type Rules } from '../../requests/rows';
import { repeatFinder } from './repeats';

type Row = z.output<typeof repaymentRow>;

const COUNT_UNUSED = { column: 'numberOfRepayment', message: 'The amount is recorded, and the number is not used.' };

export const repaymentRules: Rules<Row, RepaymentDraft> = async (scope, memberIds, rows) => {
  const receivedOn = receivedOnOf(rows);
  const dates = receivedOn && (await dateChecks(scope));
  if (receivedOn) dates?.requireReceived(receivedOn);
  const debts = await debtsOf(scope, memberIds);
  const repeatOf = await repeatFinder(scope, memberIds);
  const counts = new Map<number, number>();
  return (row, member, rowNumber) => {
    requirePaidFor(member);
    const count = (counts.get(member.id) ?? 0) + 1;
    if (count > LIMITS.monthsAtOnce) {
      const limit = `At most ${LIMITS.monthsAtOnce} repayments can be uploaded at once`;
      throw new Refusal(422, `${limit}, and ${member.code} has more.`);
    }
    const debt = debts(member, receivedOn ?? scope.today);
    const draft = {
      ...debt.pay(row),
      installments: row.amount ? null : (row.numberOfRepayment ?? null),
      ...(row.bookLate && { lateAllowed: 1 as const }),
    };
    requireTotal(row.expectedTotal, draft.amount, 'This repayment');
    const late = dates?.requireOpenDay({
      what: 'This row',
      field: 'membershipCode',
      date: draft.transactionDate,
      bookLate: row.bookLate,
    });
    debt.keep();
    counts.set(member.id, count);
    return {
      draft,
      total: draft.amount,
      warnings: [...(row.amount && row.numberOfRepayment ? [COUNT_UNUSED] : []), ...(late ?? [])],
      repeat: repeatOf(member, rowNumber, { ...draft, namesLoan: row.loanReferenceNumber !== null }),
    };
  };
};

export async function importRepayments(scope: WriteScope, rows: readonly Row[]): Promise<RepaymentReply[]> {
  const drafts = await acceptRows(scope, rows, repaymentRules);
  const batchId = await openBatch(scope, 'repayments', drafts, receivedOnOf(rows));
  const references = await saveRepayments(
    scope,
    drafts.map((draft, batchRow) => ({ ...draft, batchId, batchRow })),
  );
  return getRepayments(scope, references);
}
