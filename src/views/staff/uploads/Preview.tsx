import { Box, Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { totalOf } from '../../../domain/preview';
import { SHEETS } from '../../../domain/sheets';
import { listSome, plural } from '../../../domain/text';
import type { bulkUpload } from '../../../machines/staff/bulkUpload';
import { serverChecks, lockedOf, pageOf, repeatsOf, skippedOf, usableOf } from '../../../machines/staff/uploadPreview';
import { BOOKING_LATE } from '../../kit/BookLate';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Actions } from '../../kit/Card';
import { Checkbox } from '../../kit/Checkbox';
import { Figures } from '../../kit/Figures';
import { Empty } from '../../kit/Loaded';
import { Money } from '../../kit/Money';
import { Notice, takeFocus } from '../../kit/Notice';
import { Pager } from '../../kit/Pager';
import { QuietButton } from '../../kit/QuietButton';
import { WriteNotice } from '../../kit/WriteNotice';
import { PreviewTable } from './PreviewTable';

type Props = ViewOf<typeof bulkUpload>;

const counted = ({ length }: readonly unknown[]): string => length.toLocaleString('en-US');

function RepeatsQuestion({ actor }: Props): ReactNode {
  const snapshot = useSnapshot(actor);
  const rows = repeatsOf(snapshot.context).map(({ row }) => String(row));
  return (
    <Notice tone="warning" role="alert" title="Were these payments uploaded before?">
      <Stack gap="3">
        <Text>
          {rows.length === 1 ? 'Row' : 'Rows'} {listSome(rows)} {rows.length === 1 ? 'matches' : 'match'} a payment that
          is already recorded. Record them again only if the members really paid twice.
        </Text>
        <Actions>
          <QuietButton bg="bg" ref={takeFocus} onClick={() => actor.send({ type: 'cancel' })}>
            Cancel
          </QuietButton>
          {snapshot.can({ type: 'repeats.skip' }) && (
            <QuietButton bg="bg" onClick={() => actor.send({ type: 'repeats.skip' })}>
              Submit Without Them
            </QuietButton>
          )}
          <QuietButton
            bg="bg"
            // Not by the second half of a double tap on Submit, which stood here.
            onClick={({ detail }) => detail < 2 && actor.send({ type: 'repeats.pay' })}
          >
            Record Them Again
          </QuietButton>
        </Actions>
      </Stack>
    </Notice>
  );
}

function LockedRows({ actor }: Props): ReactNode {
  const snapshot = useSnapshot(actor);
  const { length } = lockedOf(snapshot.context);
  if (length === 0) return null;
  return (
    <Notice tone="warning" title={`${plural(length, 'row')} ${length === 1 ? 'is' : 'are'} dated in a locked month.`}>
      <Stack gap="3" align="start">
        <Text>Correct the date if it is wrong. {BOOKING_LATE}</Text>
        <QuietButton
          bg="bg"
          disabled={!snapshot.can({ type: 'locked.bookLate' })}
          onClick={() => actor.send({ type: 'locked.bookLate' })}
        >
          Book Late
        </QuietButton>
      </Stack>
    </Notice>
  );
}

function Footer({ actor }: Props): ReactNode {
  const snapshot = useSnapshot(actor);
  const { type, failure } = snapshot.context;
  const submit = `Submit ${SHEETS[type].title}`;
  if (snapshot.matches({ reviewing: { previewing: 'askingAboutRepeats' } })) return <RepeatsQuestion actor={actor} />;
  return (
    <>
      {failure && <Notice tone="error">{failure}</Notice>}
      <WriteNotice state={snapshot} send={actor.send} />
      <Actions>
        <QuietButton
          bg="bg"
          disabled={!snapshot.can({ type: 'startOver' })}
          onClick={() => actor.send({ type: 'startOver' })}
        >
          Start Over
        </QuietButton>
        <Button
          ms="auto"
          disabled={!snapshot.can({ type: 'submit' })}
          loading={snapshot.hasTag('writing')}
          loadingText={submit}
          onClick={() => actor.send({ type: 'submit' })}
        >
          {submit}
        </Button>
      </Actions>
    </>
  );
}

export function Preview({ actor }: Props): ReactNode {
  const snapshot = useSnapshot(actor);
  const { type, file, note, onlyProblems } = snapshot.context;
  const [usable, skipped] = [usableOf(snapshot.context), skippedOf(snapshot.context)];
  const { rows, page, lastPage } = pageOf(snapshot.context);
  const total = totalOf(usable);
  const warned = usable.filter((row) => row.warnings?.length);
  return (
    <>
      <Box>
        <Heading as="h2" size="md">
          Preview {SHEETS[type].title}
        </Heading>
        <Text textStyle="sm" color="fg.muted" overflowWrap="anywhere">
          {file?.name}. {serverChecks(snapshot.context) && 'Choose a cell to correct it. '}Invalid rows will be skipped
          on final submission.
        </Text>
      </Box>
      <Figures
        figures={{
          'Valid Rows': counted(usable),
          'Skipped Rows': counted(skipped),
          'Rows With a Warning': warned.length > 0 && counted(warned),
          'Total of Valid Rows': total !== undefined && <Money kobo={total} />,
        }}
      />
      {note && <Notice tone="info">{note}</Notice>}
      <LockedRows actor={actor} />
      <Flex justify="space-between" align="center" wrap="wrap" gap="2">
        <Checkbox
          label="Show only rows with problems"
          checked={onlyProblems}
          disabled={!snapshot.can({ type: 'problems.toggle' })}
          onChange={() => actor.send({ type: 'problems.toggle' })}
        />
        {skipped.length > 0 && serverChecks(snapshot.context) && (
          <QuietButton
            size="sm"
            bg="bg"
            disabled={!snapshot.can({ type: 'skipped.download' })}
            loading={snapshot.matches({ reviewing: { previewing: 'fetchingSkipped' } })}
            loadingText="Download Skipped Rows"
            onClick={() => actor.send({ type: 'skipped.download' })}
          >
            <Download /> Download Skipped Rows
          </QuietButton>
        )}
      </Flex>
      {rows.length > 0 ? <PreviewTable actor={actor} rows={rows} /> : <Empty text="No records to display." />}
      {lastPage > 1 && <Pager page={page} lastPage={lastPage} can={(turn) => snapshot.can(turn)} send={actor.send} />}
      <Stack position="sticky" bottom="0" py="3" gap="3" bg="bg.subtle" borderTopWidth="1px">
        <Footer actor={actor} />
      </Stack>
    </>
  );
}
