import { Box, chakra, Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Layout, Mapping, Question } from '../../../contract/layouts';
import { LEFT_OUT, meaningsOf, SHEETS, type DateOrder, type NameOrder, type ReadType } from '../../../domain/sheets';
import { columnsOf, worksheetsOf, type Matching, type Structure } from '../../../machines/staff/uploadMatching';
import { Checkboxes } from '../../kit/Checkbox';
import { Choice } from '../../kit/Choice';
import { TextField } from '../../kit/Field';
import { Notice } from '../../kit/Notice';
import { CARD } from '../../kit/Page';
import { SelectField } from '../../kit/Select';

const DATE_ORDERS = { DAY_FIRST: 'Day first (25/03/2026)', MONTH_FIRST: 'Month first (03/25/2026)' };
const NAME_ORDERS = { SURNAME_FIRST: 'Surname first', SURNAME_LAST: 'Surname last' };

interface Props {
  type: ReadType;
  matching: Matching;
  change: (mapping: Mapping) => void;
  restructure: (structure: Structure) => void;
}

const askedIn =
  ({ questions }: Matching) =>
  (about: Question['about'], column?: string): string[] =>
    questions.filter((each) => each.about === about && each.column === column).map(({ message }) => message);

/** A control, under any question that it answers. */
function Asked({ questions, children }: { questions: string[]; children?: ReactNode }): ReactNode {
  return (
    <Stack gap="2" minW="0" _empty={{ display: 'none' }}>
      {questions.map((message) => (
        <Notice key={message} tone="warning" overflowWrap="anywhere">
          {message}
        </Notice>
      ))}
      {children}
    </Stack>
  );
}

function WholeSheet({ type, matching, change, restructure }: Props): ReactNode {
  const askedOf = askedIn(matching);
  const { layout, mapping } = matching;
  const rows = Object.fromEntries(layout.topRows.map(({ row, text }) => [row, `Row ${row}: ${text}`]));
  const dated = SHEETS[type].columns.find(({ key }) => key === SHEETS[type].datedBy);
  const splitsNames = type === 'members' && columnsOf(matching).some(({ meaning }) => meaning === 'nameInSheet');
  return (
    <Stack {...CARD} gap="4">
      {layout.worksheets.length > 1 && (
        <Asked questions={askedOf('worksheets')}>
          <Checkboxes
            label="Worksheets"
            options={layout.worksheets.map(({ name }) => ({ id: name, label: name }))}
            chosen={worksheetsOf(matching)}
            onChange={(worksheets) => restructure({ worksheets })}
          />
        </Asked>
      )}
      <Grid templateColumns={{ md: 'repeat(2, minmax(0, 1fr))' }} gap="4" alignItems="end">
        <SelectField
          label="Headings"
          required
          options={{ 0: 'The sheet has none', ...rows }}
          value={String(layout.headingRow)}
          onChange={(row) => restructure({ headingRow: Number(row) })}
        />

        {dated && (
          <Asked questions={askedOf('date')}>
            <TextField
              label={`${dated.label} for All Rows`}
              type="date"
              value={mapping.date ?? ''}
              onChange={(date) => change({ date: date || undefined })}
            />
          </Asked>
        )}
        {SHEETS[type].columns.some(({ kind }) => kind === 'day') && (
          <Asked questions={askedOf('dateOrder')}>
            <Choice
              label="Dates"
              options={DATE_ORDERS}
              value={mapping.dateOrder ?? layout.dateOrder ?? ''}
              onChange={(order) => change({ dateOrder: order as DateOrder })}
            />
          </Asked>
        )}
        {(splitsNames || askedOf('nameOrder').length > 0) && (
          <Asked questions={askedOf('nameOrder')}>
            <Choice
              label="Names"
              options={NAME_ORDERS}
              value={mapping.nameOrder ?? layout.nameOrder ?? ''}
              onChange={(order) => change({ nameOrder: order as NameOrder })}
            />
          </Asked>
        )}
      </Grid>
    </Stack>
  );
}

function SheetColumn({
  column: { letter, heading, values, meaning },
  ...props
}: Props & { column: Layout['columns'][number] }): ReactNode {
  const { type, matching, change } = props;
  const askedOf = askedIn(matching);
  return (
    <Stack
      as="li"
      layerStyle="card"
      p="4"
      gap="3"
      minW="0"
      justify="space-between"
      borderColor={meaning ? undefined : 'yellow.500'}
    >
      <Box overflowWrap="anywhere" color={meaning === LEFT_OUT ? 'fg.muted' : undefined}>
        <Text fontWeight="semibold">{heading || 'No heading'}</Text>
        <Text textStyle="sm" color="fg.muted">
          {values.join(' · ') || 'Empty'}
        </Text>
      </Box>
      <Asked questions={askedOf('columns', letter)}>
        <SelectField
          label={`Read column ${letter} as`}
          required={meaning !== null}
          none="Choose…"
          options={meaningsOf(type)}
          value={meaning ?? ''}
          onChange={(chosen) => change({ columns: { [letter]: chosen } })}
        />
      </Asked>
    </Stack>
  );
}

/** How a sheet is read, for the officer to change. */
export function ColumnChoices({ isBusy = false, ...props }: Props & { isBusy?: boolean }): ReactNode {
  const { matching } = props;
  const askedOf = askedIn(matching);
  const isSheetAsked = matching.questions.some(({ about }) => about !== 'columns' && about !== 'headingRow');
  // What is asked comes first, and keeps its place once it is answered.
  const isAsked = ({ letter }: { letter: string }): number => Number(askedOf('columns', letter).length > 0);
  return (
    <chakra.fieldset disabled={isBusy} aria-busy={isBusy} minW="0" display="grid" gap="4">
      <Asked questions={[...askedOf('headingRow'), ...askedOf('columns')]} />
      {isSheetAsked && <WholeSheet {...props} />}
      <Grid as="ul" aria-label="Columns" templateColumns="repeat(auto-fill, minmax(min(17rem, 100%), 1fr))" gap="3">
        {columnsOf(matching)
          .sort((a, b) => isAsked(b) - isAsked(a))
          .map((column) => (
            <SheetColumn key={column.letter} {...props} column={column} />
          ))}
      </Grid>
      {!isSheetAsked && <WholeSheet {...props} />}
    </chakra.fieldset>
  );
}
