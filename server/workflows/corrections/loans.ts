// What stands in the way of reversing a loan, or a repayment, alone or in a batch.
import { sql, type SqlBool } from 'kysely';
import { ZERO } from '../../../src/domain/money';
import { Refusal } from '../../platform/base/refusal';
import { inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';

const refuse = (message: string): Refusal => new Refusal(422, message);

export async function requireUntouchedLoans({ db }: Scope, references: readonly string[]): Promise<void> {
  await inChunks(references, async (chunk) => {
    const loans = db
      .selectFrom('loans')
      .select('loans.reference as loan')
      .where('loans.reference', 'in', chunk)
      .limit(1);
    const repaid = await loans
      .innerJoin('repayments', 'loanId', 'loans.id')
      .select('repayments.reference')
      .where('repayments.status', '<>', 'DECLINED')
      .orderBy('repayments.id')
      .executeTakeFirst();
    if (repaid)
      throw refuse(`${repaid.loan} has repayments, such as ${repaid.reference}. Reverse or decline them first.`);
    const changed = await loans
      .innerJoin('loanChanges', 'loanId', 'loans.id')
      .select('loanChanges.reference')
      .where(
        sql<SqlBool>`(loan_changes.status = 'PENDING' or loan_changes.status = 'APPROVED' and loan_changes.amount > 0)`,
      )
      .executeTakeFirst();
    if (changed) throw refuse(`${changed.loan} has a change, ${changed.reference}. Reverse or decline it first.`);
    return [];
  });
}

export async function requireRepaymentsReversible({ db }: Scope, references: readonly string[]): Promise<void> {
  await inChunks(references, async (chunk) => {
    const repayments = db
      .selectFrom('repayments')
      .innerJoin('loans', 'loans.id', 'repayments.loanId')
      .select(['loans.reference as loan', 'repayments.reference'])
      .where('repayments.reference', 'in', chunk)
      .limit(1);
    const writtenOff = await repayments
      .where('afterwards', 'is', null)
      .where('writtenOff', 'is not', null)
      .executeTakeFirst();
    if (writtenOff)
      throw refuse(
        `${writtenOff.loan} has been written off since ${writtenOff.reference}. Reverse the write-off first.`,
      );
    // Guarantors are paid before a write-off, so they must not be left owed while a later payment stays income.
    const overtaken = await repayments
      .innerJoin('guarantorPayments as paid', 'paid.repaymentId', 'repayments.id')
      .innerJoin('repayments as later', 'later.loanId', 'repayments.loanId')
      .select('later.reference as later')
      .where('paid.amount', '<', ZERO)
      .where('later.toWrittenOff', '>', ZERO)
      .where('later.reference', 'not in', chunk)
      .executeTakeFirst();
    if (overtaken)
      throw refuse(`${overtaken.later} has paid toward the write-off of ${overtaken.loan} since. Reverse it first.`);
    const refunded = await repayments
      .innerJoin('guarantorPayments as paid', 'paid.repaymentId', 'repayments.id')
      .where(
        sql<SqlBool>`paid.amount > (select sum(amount) from guarantor_payments as own where own.loan_id = paid.loan_id and own.member_id = paid.member_id)`,
      )
      .executeTakeFirst();
    if (refunded)
      throw refuse(
        `A guarantor of ${refunded.loan} has had back what ${refunded.reference} took. Reverse that payment first.`,
      );
    return [];
  });
}
