import type { ReactNode } from 'react';
import { plural } from '../../../domain/text';
import { quoteFor, type repaymentForm } from '../../../machines/member/repaymentForm';
import type { ViewOf } from '../../kit/actors';
import { Attachment } from '../../kit/Attachment';
import { Choice } from '../../kit/Choice';
import { Facts, HIGHLIGHT } from '../../kit/Facts';
import { AmountField, Problem, TextField } from '../../kit/Field';
import { FormDialog } from '../../kit/FormDialog';
import { Money } from '../../kit/Money';
import { useForm } from '../../kit/useForm';
import { PayTo } from '../../records/PayTo';
import { nameAndCode } from '../../records/requests';

export function RepaymentForm({ actor }: ViewOf<typeof repaymentForm>): ReactNode {
  const form = useForm(actor);
  const { context } = form.snapshot;
  const { subject, data: loans = [], values } = context;
  const { loan, installmentsLeft, payable, total, takesAnyAmount } = quoteFor(context);
  const references = loans.map(({ loanReferenceNumber }): [string, string] => [
    loanReferenceNumber,
    loanReferenceNumber,
  ]);
  return (
    <FormDialog
      form={form}
      title="Make a Loan Repayment"
      subtitle={nameAndCode(subject.member)}
      submit="Submit Repayment"
    >
      {loans.length > 1 ? (
        <Choice label="Loan" options={Object.fromEntries(references)} {...form.field('loanReferenceNumber')} />
      ) : (
        <Problem>{context.problems.loanReferenceNumber}</Problem>
      )}
      <Facts
        facts={{
          Loan: loans.length === 1 && loan?.loanReferenceNumber,
          'Outstanding Balance': <Money naira={loan?.outstandingLoanBalance} />,
          'Under Review': Boolean(loan?.pendingRepaymentAmount) && <Money naira={loan?.pendingRepaymentAmount} />,
          'Left to Pay': Boolean(loan?.pendingRepaymentAmount) && <Money kobo={payable} />,
        }}
      />
      {takesAnyAmount && (
        <Choice
          label="Pay"
          options={{ installments: 'Installments', amount: 'Another amount' }}
          {...form.field('by')}
        />
      )}
      {values.by === 'amount' ? (
        <AmountField label="Amount" {...form.field('amount')} />
      ) : (
        <TextField
          label="Number of Installments"
          inputMode="numeric"
          autoComplete="off"
          hint={`${plural(installmentsLeft, 'installment')} left`}
          {...form.field('numberOfRepayment')}
        />
      )}
      <Facts {...HIGHLIGHT} facts={{ Total: <Money kobo={total} textStyle="lg" fontWeight="bold" /> }} />
      <PayTo member={subject.member} total={total} />
      <Attachment actor={actor} label="Evidence of Payment" />
    </FormDialog>
  );
}
