import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { correctionWithdrawal } from '../../machines/staff/corrections';
import type { proposalWithdrawal } from '../../machines/staff/secondOfficer';
import type { ViewOf } from '../kit/actors';
import { FormDialog } from '../kit/FormDialog';
import { useForm } from '../kit/useForm';

/** An officer takes back a correction or a proposal of their own. */
export function Withdraw({ actor }: ViewOf<typeof correctionWithdrawal | typeof proposalWithdrawal>): ReactNode {
  const form = useForm(actor as ViewOf<typeof proposalWithdrawal>['actor']);
  const { reference, summary } = form.snapshot.context.subject;
  return (
    <FormDialog form={form} title={`Withdraw ${reference}`} subtitle={summary} submit="Withdraw" grave>
      <Text>Nothing has been done yet, and nothing will be. You can ask again later.</Text>
    </FormDialog>
  );
}
