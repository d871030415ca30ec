import type { ReactNode } from 'react';
import { formatMoney, parseAmount } from '../../../domain/money';
import { spendableIn } from '../../../machines/member/figures';
import type { debitForm, depositForm, walletForm } from '../../../machines/member/walletForms';
import type { ViewOf } from '../../kit/actors';
import { Attachment } from '../../kit/Attachment';
import { AmountField, TextField } from '../../kit/Field';
import { FormDialog } from '../../kit/FormDialog';
import { useForm } from '../../kit/useForm';
import { AccountFields } from '../../records/AccountFields';
import { PayTo } from '../../records/PayTo';

export function WalletForm({ actor }: ViewOf<typeof walletForm>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog form={form} title="Create New Wallet" submit="Create Wallet">
      <TextField label="Wallet Name" placeholder="School fees" autoComplete="off" {...form.field('name')} />
      <TextField label="Purpose (Optional)" autoComplete="off" {...form.field('purpose')} />
      <TextField label="Start Date" type="date" {...form.field('startDate')} />
      <TextField label="Expected End Date (Optional)" type="date" {...form.field('expectedEndDate')} />
    </FormDialog>
  );
}

export function DepositForm({ actor }: ViewOf<typeof depositForm>): ReactNode {
  const form = useForm(actor);
  const { subject, values } = form.snapshot.context;
  const { wallet, member } = subject;
  return (
    <FormDialog form={form} title="Deposit to Wallet" subtitle={wallet.name} submit="Submit Deposit">
      <AmountField label="Amount" hint="It counts once an officer has approved it." {...form.field('amount')} />
      <PayTo member={member} total={parseAmount(values.amount).amount} />
      <Attachment actor={actor} label="Proof of Payment" />
    </FormDialog>
  );
}

export function DebitForm({ actor }: ViewOf<typeof debitForm>): ReactNode {
  const form = useForm(actor);
  const { subject, values } = form.snapshot.context;
  return (
    <FormDialog form={form} title="Withdraw from Wallet" subtitle={subject.wallet.name} submit="Submit Withdrawal">
      <AmountField
        label="Amount"
        hint={`Up to ${formatMoney(spendableIn(subject.wallet))}.`}
        {...form.field('amount')}
      />
      <AccountFields member={subject.member} values={values} field={form.field} />
    </FormDialog>
  );
}
