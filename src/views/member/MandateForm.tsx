import type { ReactNode } from 'react';
import { mandateChoices } from '../../domain/mandates';
import { formatPlain } from '../../domain/money';
import { mandatePolicy, type mandateForm } from '../../machines/member/mandateForm';
import type { ViewOf } from '../kit/actors';
import { AmountChoices } from '../kit/AmountChoices';
import { AmountField, TextField } from '../kit/Field';
import { FormDialog } from '../kit/FormDialog';
import { Notice } from '../kit/Notice';
import { useForm } from '../kit/useForm';

export function MandateForm({ actor }: ViewOf<typeof mandateForm>): ReactNode {
  const form = useForm(actor);
  const { context } = form.snapshot;
  const { member, mandate } = context.subject;
  const policy = mandatePolicy(context);
  const range = policy && `From ₦${formatPlain(policy.minimumMandate)} to ₦${formatPlain(policy.maximumMandate)}`;
  return (
    <FormDialog
      form={form}
      title={mandate ? 'Edit Mandate' : 'Create New Mandate'}
      subtitle={`What ${member.membershipCode} pays each month`}
      submit={mandate ? 'Save Changes' : 'Create Mandate'}
    >
      {mandate?.status === 'APPROVED' && (
        <Notice tone="info">A change waits for approval. Until then, this mandate stays as it is.</Notice>
      )}
      <TextField label="Mandate Name" placeholder="Monthly savings" {...form.field('name')} />
      <TextField label="Start Date" type="date" {...form.field('startDate')} />
      <AmountField
        label="Amount"
        hint={
          policy?.isMultiple ? `${range}, in steps of ₦${formatPlain(policy.minimumMandate)}.` : range && `${range}.`
        }
        {...form.field('amount')}
      />
      {policy?.isMultiple && <AmountChoices choices={mandateChoices(policy)} {...form.field('amount')} />}
    </FormDialog>
  );
}
