import { Grid, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TransferLayout } from '../../../contract/payouts';
import { MOST_TRANSFER_COLUMNS, TRANSFER_FIELDS, type TransferField } from '../../../domain/payouts';
import type { fileLayout } from '../../../machines/staff/payouts';
import type { ViewOf } from '../../kit/actors';
import { Choice } from '../../kit/Choice';
import { Problem, TextField } from '../../kit/Field';
import { FormDialog } from '../../kit/FormDialog';
import { QuietButton } from '../../kit/QuietButton';
import { SelectField } from '../../kit/Select';
import { useForm } from '../../kit/useForm';

type Columns = TransferLayout['columns'];

export function FileLayout({ actor }: ViewOf<typeof fileLayout>): ReactNode {
  const form = useForm(actor);
  const {
    values: { columns },
    problems,
  } = form.snapshot.context;
  const set = (changed: Columns): void => actor.send({ type: 'change', values: { columns: changed } });
  const edit = (at: number, change: Partial<Columns[number]>): void =>
    set(columns.map((column, index) => (index === at ? { ...column, ...change } : column)));
  return (
    <FormDialog form={form} title="Transfer File Layout" submit="Save Layout">
      <Text textStyle="sm">Copy the headings of your bank’s own template, in its order.</Text>
      <Choice label="Format" options={{ xlsx: 'Excel', csv: 'CSV' }} {...form.field('format')} />
      {columns.map(({ heading, field }, at) => (
        <Grid key={at} templateColumns="minmax(0, 1fr) minmax(0, 1fr) auto" gap="2" alignItems="end">
          <TextField
            label={`Heading ${at + 1}`}
            autoComplete="off"
            value={heading}
            onChange={(typed) => edit(at, { heading: typed })}
          />
          <SelectField
            label={`Column ${at + 1}`}
            required
            options={TRANSFER_FIELDS}
            value={field}
            onChange={(chosen) => edit(at, { field: chosen as TransferField })}
          />
          <QuietButton
            px="0"
            aria-label={`Remove column ${at + 1}`}
            onClick={() => set(columns.filter((_, index) => index !== at))}
          >
            <X />
          </QuietButton>
        </Grid>
      ))}
      <Problem>{problems.columns}</Problem>
      {columns.length < MOST_TRANSFER_COLUMNS && (
        <QuietButton onClick={() => set([...columns, { heading: '', field: 'blank' }])}>Add Column</QuietButton>
      )}
    </FormDialog>
  );
}
