import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Payout } from '../../../contract/payouts';
import { formatMoney, toKobo } from '../../../domain/money';
import { payeeOf } from '../../../domain/payouts';
import { fullName } from '../../../domain/text';
import type { correctAccount, markFailed, markPaid } from '../../../machines/staff/payouts';
import type { ViewOf } from '../../kit/actors';
import { TextField } from '../../kit/Field';
import { FormDialog } from '../../kit/FormDialog';
import { useForm } from '../../kit/useForm';
import { BankFields } from '../../records/AccountFields';
import { nameAndCode } from '../../records/requests';

export const payTo = ({ accountInfo: account }: Payout): string =>
  account ? `${account.bankName} ${account.accountNumber}, ${account.accountName}` : 'No bank account';

const aboutOf = ({ reference, member, payee, amount }: Payout): string =>
  `${reference} · ${payee ?? (member && fullName(member))} · ${formatMoney(toKobo(amount))}`;

export function MarkPaid({ actor }: ViewOf<typeof markPaid>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog
      form={form}
      title="Mark as Paid"
      subtitle={aboutOf(form.snapshot.context.subject)}
      submit="Mark as Paid"
    >
      <TextField
        label="Reference"
        hint="Of the transfer, the cheque or the voucher."
        autoComplete="off"
        {...form.field('bankReference')}
      />
      <TextField label="Date" type="date" {...form.field('date')} />
    </FormDialog>
  );
}

export function MarkFailed({ actor }: ViewOf<typeof markFailed>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog
      form={form}
      title="Mark as Failed"
      subtitle={aboutOf(form.snapshot.context.subject)}
      submit="Mark as Failed"
      grave
    >
      <Text>
        It becomes due again. Do this only once the bank has refused the transfer or sent the money back, or the member
        will be paid twice.
      </Text>
      <TextField label="Reason" hint="The member sees this." autoComplete="off" {...form.field('reason')} />
    </FormDialog>
  );
}

export function CorrectAccount({ actor }: ViewOf<typeof correctAccount>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog
      form={form}
      title="Correct Account"
      subtitle={aboutOf(form.snapshot.context.subject)}
      submit="Save Account"
    >
      <BankFields field={form.field} />
      <Text textStyle="sm" color="fg.muted">
        This changes the account of this payout alone. The member is told.
      </Text>
    </FormDialog>
  );
}

export const payeeName = (payout: Payout): string =>
  payout.member && !payout.payee ? nameAndCode(payout.member) : payeeOf(payout);
