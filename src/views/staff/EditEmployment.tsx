import type { ReactNode } from 'react';
import type { employmentForm } from '../../machines/staff/employment';
import type { ViewOf } from '../kit/actors';
import { Checkbox } from '../kit/Checkbox';
import { TextField } from '../kit/Field';
import { FormDialog } from '../kit/FormDialog';
import { useForm } from '../kit/useForm';
import { nameAndCode } from '../records/requests';

export function EditEmployment({ actor }: ViewOf<typeof employmentForm>): ReactNode {
  const form = useForm(actor);
  const { subject, values } = form.snapshot.context;
  return (
    <FormDialog form={form} title="Work and Address" subtitle={nameAndCode(subject.member)} submit="Save">
      <TextField
        label="Staff Number"
        hint="Or the IPPIS number: whatever payroll knows them by."
        autoComplete="off"
        {...form.field('staffNumber')}
      />
      <TextField label="Department" autoComplete="off" {...form.field('department')} />
      <TextField label="Address" autoComplete="off" {...form.field('address')} />
      <Checkbox
        label="On the payroll"
        detail="Anyone else is left off the deduction sheet, and pays by themselves."
        checked={values.onPayroll}
        onChange={() => actor.send({ type: 'change', values: { onPayroll: !values.onPayroll } })}
      />
    </FormDialog>
  );
}
