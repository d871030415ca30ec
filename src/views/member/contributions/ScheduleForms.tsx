import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDay } from '../../../domain/days';
import type { deleteSchedule, editSchedule, scheduleForm } from '../../../machines/member/schedules';
import type { ViewOf } from '../../kit/actors';
import { AmountField, TextField } from '../../kit/Field';
import { FormDialog } from '../../kit/FormDialog';
import { useForm } from '../../kit/useForm';

export function ScheduleForm({ actor }: ViewOf<typeof scheduleForm>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog
      form={form}
      title="Schedule Future Contributions"
      subtitle="A schedule reminds you. It moves no money."
      submit="Schedule"
    >
      <TextField label="Start Date" type="date" {...form.field('startDate')} />
      <TextField label="Number of Months" inputMode="numeric" autoComplete="off" {...form.field('numberOfMonths')} />
    </FormDialog>
  );
}

export function EditSchedule({ actor }: ViewOf<typeof editSchedule>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog form={form} title="Edit Scheduled Contribution" submit="Save Changes">
      <TextField label="Scheduled Date" type="date" {...form.field('scheduledForDate')} />
      <AmountField label="Additional Amount" {...form.field('voluntaryAmount')} />
      <AmountField label="Fund Savings" {...form.field('fundSavingsAmount')} />
    </FormDialog>
  );
}

export function DeleteSchedule({ actor }: ViewOf<typeof deleteSchedule>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog form={form} title="Delete Schedule" submit="Delete">
      <Text>
        Delete the schedule for {formatDay(form.snapshot.context.subject.scheduledForDate)}? You will not be reminded,
        but the month is still due under your mandate.
      </Text>
    </FormDialog>
  );
}
