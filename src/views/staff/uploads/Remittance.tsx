import { Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { bulkUpload } from '../../../machines/staff/bulkUpload';
import {
  differencesOf,
  problemOfDay,
  problemOfTotal,
  takesRemittance,
  type Remittance as Values,
} from '../../../machines/staff/uploadRemittance';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Checkbox } from '../../kit/Checkbox';
import { AmountField, TextField } from '../../kit/Field';
import { Notice } from '../../kit/Notice';
import { CARD } from '../../kit/Page';

type Props = ViewOf<typeof bulkUpload>;

const DIFFERENCES_SHOWN = 5;

export function Remittance({ actor }: Props): ReactNode {
  const snapshot = useSnapshot(actor);
  const { context } = snapshot;
  if (!takesRemittance(context)) return null;
  const { total, receivedOn, isReturn } = context.remittance;
  const change = (values: Partial<Values>): void => actor.send({ type: 'remittance.change', values });
  const disabled = !snapshot.can({ type: 'remittance.change', values: {} });
  return (
    <Stack {...CARD} gap="2">
      <Grid templateColumns={{ sm: 'repeat(2, minmax(0, 1fr))' }} gap="4">
        <AmountField
          label="Remittance Total"
          hint="Optional. What reached the bank, to compare with these rows."
          problem={problemOfTotal(context)}
          disabled={disabled}
          value={total}
          onChange={(typed) => change({ total: typed })}
        />
        <TextField
          label="Day Received"
          type="date"
          hint="Optional. The money then counts from this day, whichever month it pays for."
          aria-invalid={problemOfDay(context, receivedOn) !== undefined}
          disabled={disabled}
          value={receivedOn}
          onChange={(typed) => change({ receivedOn: typed })}
        />
      </Grid>
      {context.rows.some(({ awaited }) => awaited) && (
        <Checkbox
          label="This is payroll’s return"
          detail="Once it is approved, whoever was on the sheet and is missing here owes the month. Untick it if more is to come."
          disabled={disabled}
          checked={isReturn}
          onChange={() => change({ isReturn: !isReturn })}
        />
      )}
    </Stack>
  );
}

export function Differences({ actor }: Props): ReactNode {
  const { context } = useSnapshot(actor);
  const differences = differencesOf(context);
  if (differences.length === 0) {
    return (
      context.totals.length > 0 && (
        <Notice tone="success">The sheet’s own totals agree with what would be recorded.</Notice>
      )
    );
  }
  return (
    <Notice tone="warning" title="The totals differ." overflowWrap="anywhere">
      {differences.slice(0, DIFFERENCES_SHOWN).map((text) => (
        <Text key={text}>{text}</Text>
      ))}
      {differences.length > DIFFERENCES_SHOWN && <Text>There are {differences.length - DIFFERENCES_SHOWN} more.</Text>}
    </Notice>
  );
}

/** Stays beside Submit, however far the rows are scrolled. */
export function DifferenceLine({ actor }: Props): ReactNode {
  const differs = differencesOf(useSnapshot(actor).context).length > 0;
  return (
    differs && (
      <Text textStyle="sm" fontWeight="medium" color="yellow.800">
        A total differs from what would be recorded. See above.
      </Text>
    )
  );
}
