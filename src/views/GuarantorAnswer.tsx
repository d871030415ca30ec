import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { guarantorAnswer } from '../machines/guarantorAnswer';
import { useViewer, type ViewOf } from './kit/actors';
import { FormDialog } from './kit/FormDialog';
import { Notice } from './kit/Notice';
import { useForm } from './kit/useForm';

export const ANSWERS = { ACCEPTED: 'Accept', REFUSED: 'Refuse' };

const OWN = {
  ACCEPTED:
    'If the loan is approved, part of your savings is held. You cannot withdraw it or borrow against it until the loan is repaid, and it may be taken if the borrower does not pay.',
  REFUSED: 'The borrower is told. The loan cannot be approved with you as its guarantor.',
};

const TO_A_CHANGE = {
  ACCEPTED:
    'If the change is approved, you guarantee the loan on its new terms. What is held of your savings may be taken if the borrower does not pay.',
  REFUSED: 'The borrower is told. The change cannot be approved, and the loan stays as it is.',
};

export function GuarantorAnswer({ actor }: ViewOf<typeof guarantorAnswer>): ReactNode {
  const form = useForm(actor);
  const { loanReferenceNumber, guarantor, status, warning, changeId } = form.snapshot.context.subject;
  const inPortal = useViewer().area === 'member';
  return (
    <FormDialog
      form={form}
      title={`${ANSWERS[status]} Guarantee`}
      subtitle={`Loan ${loanReferenceNumber}`}
      submit={ANSWERS[status]}
    >
      <Text>
        {inPortal
          ? (changeId ? TO_A_CHANGE : OWN)[status]
          : `Record this only if ${guarantor} has given this answer on paper.`}
      </Text>
      {warning && status === 'ACCEPTED' && <Notice tone="warning">{warning}</Notice>}
    </FormDialog>
  );
}
