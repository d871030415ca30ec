import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatMoney } from '../../domain/money';
import { WITHDRAWAL_SOURCES } from '../../domain/withdrawals';
import { configurationOf } from '../../machines/member/figures';
import { offersProfit, withdrawableIn, type withdrawalForm } from '../../machines/member/withdrawalForm';
import type { ViewOf } from '../kit/actors';
import { Choice } from '../kit/Choice';
import { HIGHLIGHT } from '../kit/Facts';
import { AmountField } from '../kit/Field';
import { FormDialog } from '../kit/FormDialog';
import { useForm } from '../kit/useForm';
import { AccountFields } from '../records/AccountFields';
import { AvailableSavings } from '../records/AvailableSavings';
import { nameAndCode, wordsFor } from '../records/requests';
import { PriorityAndComment, TooEarly } from './requestFields';

export function WithdrawalForm({ actor }: ViewOf<typeof withdrawalForm>): ReactNode {
  const form = useForm(actor);
  const { context } = form.snapshot;
  const { env, subject, data: member = subject.member, values } = context;
  return (
    <FormDialog form={form} title="Request Savings Withdrawal" subtitle={nameAndCode(member)} submit="Submit Request">
      <TooEarly member={member} months={configurationOf(env, member)?.withdrawalPolicy?.eligibleContributionPeriod} />
      <Box {...HIGHLIGHT}>
        <AvailableSavings member={member} />
      </Box>
      {offersProfit(context) && (
        <Choice label="Withdraw From" options={wordsFor(WITHDRAWAL_SOURCES)} {...form.field('source')} />
      )}
      <AmountField
        label="Withdrawal Amount"
        hint={`Up to ${formatMoney(withdrawableIn(context))}. It is reserved until an officer decides.`}
        {...form.field('requestAmount')}
      />
      <AccountFields member={member} values={values} field={form.field} />
      <PriorityAndComment field={form.field} />
    </FormDialog>
  );
}
