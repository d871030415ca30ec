import { Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatMonth } from '../../domain/days';
import { plural } from '../../domain/text';
import { chosenMonths, type excuseMonths } from '../../machines/staff/excuseMonths';
import type { ViewOf } from '../kit/actors';
import { TextField } from '../kit/Field';
import { FormDialog } from '../kit/FormDialog';
import { Line, Lines } from '../kit/Lines';
import { SelectField } from '../kit/Select';
import { useForm } from '../kit/useForm';
import { nameAndCode } from '../records/requests';

export function ExcuseMonths({ actor }: ViewOf<typeof excuseMonths>): ReactNode {
  const form = useForm(actor);
  const { context } = form.snapshot;
  const { outstanding = [], excused = [] } = context.data ?? {};
  const options = Object.fromEntries(outstanding.map((month) => [month, formatMonth(month)]));
  return (
    <FormDialog form={form} title="Excuse Months" subtitle={nameAndCode(context.subject.member)} submit="Excuse">
      {outstanding.length === 0 ? (
        <Text>This member has no outstanding month.</Text>
      ) : (
        <>
          <Grid templateColumns={{ sm: '1fr 1fr' }} gap="4">
            <SelectField label="First Month" required options={options} {...form.field('first')} />
            <SelectField label="Last Month" required options={options} {...form.field('last')} />
          </Grid>
          <Text color="fg.muted" textStyle="sm">
            This excuses {plural(chosenMonths(context).length, 'outstanding month')}. An excused month is no longer
            asked for, and does not count as contributed.
          </Text>
          <TextField label="Reason" hint="The member sees this." autoComplete="off" {...form.field('reason')} />
        </>
      )}
      {excused.length > 0 && (
        <Lines label="Excused months">
          {excused.map(({ id, month, reason }) => (
            <Line key={id} title={`${formatMonth(month)} is excused`} detail={reason} />
          ))}
        </Lines>
      )}
    </FormDialog>
  );
}
