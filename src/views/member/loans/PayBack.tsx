import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { parseAmount, ZERO } from '../../../domain/money';
import type { payBack } from '../../../machines/member/payBack';
import { useViewer, type ViewOf } from '../../kit/actors';
import { Attachment } from '../../kit/Attachment';
import { Facts } from '../../kit/Facts';
import { AmountField } from '../../kit/Field';
import { FormDialog } from '../../kit/FormDialog';
import { useForm } from '../../kit/useForm';
import { claimFacts } from '../../records/loans';
import { PayTo } from '../../records/PayTo';
import { nameAndCode } from '../../records/requests';

export function PayBack({ actor }: ViewOf<typeof payBack>): ReactNode {
  const form = useForm(actor);
  const { subject: loan, values } = form.snapshot.context;
  const { area, member } = useViewer();
  return (
    <FormDialog
      form={form}
      title="Pay Back"
      subtitle={`${loan.loanReferenceNumber} · ${nameAndCode(loan.loanRequester)}`}
      submit="Submit Repayment"
    >
      <Facts facts={claimFacts(loan)} />
      <Text textStyle="sm" color="fg.muted">
        {loan.writtenOff
          ? 'Guarantors who paid are repaid first, and then what was written off. Anything more goes to savings.'
          : 'This goes to the savings of the guarantors who paid for this loan.'}
      </Text>
      <AmountField label="Amount" {...form.field('amount')} />
      {area === 'member' && member && <PayTo member={member} total={parseAmount(values.amount).amount ?? ZERO} />}
      <Attachment actor={actor} label="Evidence of Payment" />
    </FormDialog>
  );
}
