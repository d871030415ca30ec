import { Box, Button, chakra, Grid, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Layout, Mapping, Question } from '../../../contract/layouts';
import { mustExist } from '../../../domain/mustExist';
import { LEFT_OUT, meaningsOf, SHEETS, type DateOrder, type NameOrder } from '../../../domain/sheets';
import type { bulkUpload } from '../../../machines/staff/bulkUpload';
import { columnsOf, worksheetsOf, type Structure } from '../../../machines/staff/uploadMatching';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Actions } from '../../kit/Card';
import { Checkboxes } from '../../kit/Checkbox';
import { Choice } from '../../kit/Choice';
import { TextField } from '../../kit/Field';
import { Notice } from '../../kit/Notice';
import { CARD } from '../../kit/Page';
import { QuietButton } from '../../kit/QuietButton';
import { SelectField } from '../../kit/Select';

type Props = ViewOf<typeof bulkUpload>;

const DATE_ORDERS = { DAY_FIRST: 'Day first (25/03/2026)', MONTH_FIRST: 'Month first (03/25/2026)' };
const NAME_ORDERS = { SURNAME_FIRST: 'Surname first', SURNAME_LAST: 'Surname last' };

function useMatching({ actor }: Props) {
  const { type, matching: open } = useSnapshot(actor).context;
  const matching = mustExist(open);
  return {
    type,
    matching,
    askedOf: (about: Question['about'], column?: string): string[] =>
      matching.questions.filter((each) => each.about === about && each.column === column).map(({ message }) => message),
    change: (mapping: Mapping): void => actor.send({ type: 'matching.change', mapping }),
    restructure: (structure: Structure): void => actor.send({ type: 'matching.restructure', structure }),
  };
}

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

function WholeSheet(props: Props): ReactNode {
  const { type, matching, askedOf, change, restructure } = useMatching(props);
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
        {dated && (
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
  const { type, askedOf, change } = useMatching(props);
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

export function MatchColumns({ actor }: Props): ReactNode {
  const snapshot = useSnapshot(actor);
  const { file, failure, isCorrected } = snapshot.context;
  const { type, matching, askedOf, change } = useMatching({ actor });
  const isBusy = !snapshot.matches({ uploading: { matching: 'editing' } });
  const columns = columnsOf(matching);
  const open = columns.filter(({ meaning }) => meaning === null);
  const isSheetAsked = matching.questions.some(({ about }) => about !== 'columns' && about !== 'headingRow');
  // What is asked comes first, and keeps its place once it is answered.
  const isAsked = ({ letter }: { letter: string }): number => Number(askedOf('columns', letter).length > 0);
  return (
    <>
      <Box>
        <Heading as="h2" size="md">
          Match Columns
        </Heading>
        <Text textStyle="sm" color="fg.muted" overflowWrap="anywhere">
          {file?.name}. Check how each column is read. Once the rows are submitted, a sheet with the same headings is
          read the same way.
          {type === 'contributions' &&
            ' Total to Split pays the installments due, then the mandate, and then extra savings.'}
        </Text>
      </Box>
      <chakra.fieldset disabled={isBusy} aria-busy={isBusy} minW="0" display="grid" gap="4">
        <Asked questions={[...askedOf('headingRow'), ...askedOf('columns')]} />
        {isSheetAsked && <WholeSheet actor={actor} />}
        <Grid as="ul" aria-label="Columns" templateColumns="repeat(auto-fill, minmax(min(17rem, 100%), 1fr))" gap="3">
          {columns
            .sort((a, b) => isAsked(b) - isAsked(a))
            .map((column) => (
              <SheetColumn key={column.letter} actor={actor} column={column} />
            ))}
        </Grid>
        {!isSheetAsked && <WholeSheet actor={actor} />}
      </chakra.fieldset>
      <Stack position="sticky" bottom="0" py="3" gap="3" bg="bg.subtle" borderTopWidth="1px" zIndex="1">
        {isCorrected && (
          <Notice tone="warning">Continue reads the file again, without your corrections to the preview.</Notice>
        )}
        {failure && <Notice tone="error">{failure}</Notice>}
        <Actions>
          <QuietButton bg="bg" onClick={() => actor.send({ type: 'startOver' })}>
            Start Over
          </QuietButton>
          <QuietButton bg="bg" onClick={() => actor.send({ type: 'cancel' })}>
            Cancel
          </QuietButton>
          {open.length > 1 && (
            <QuietButton
              bg="bg"
              disabled={isBusy}
              onClick={() => change({ columns: Object.fromEntries(open.map(({ letter }) => [letter, LEFT_OUT])) })}
            >
              Leave Out the Rest
            </QuietButton>
          )}
          <Button
            ms="auto"
            loading={isBusy}
            loadingText="Continue"
            onClick={() => actor.send({ type: 'matching.confirm' })}
          >
            Continue
          </Button>
        </Actions>
      </Stack>
    </>
  );
}
