import { Box, Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { Columns3, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { totalOf } from '../../../domain/preview';
import { SHEETS } from '../../../domain/sheets';
import { listSome } from '../../../domain/text';
import type { bulkUpload } from '../../../machines/staff/bulkUpload';
import { pageOf, repeatsOf, serverChecks, skippedOf, usableOf } from '../../../machines/staff/uploadPreview';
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
import { Remedies } from './Remedies';
import { DifferenceLine, Differences, Remittance } from './Remittance';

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

function Footer({ actor }: Props): ReactNode {
  const snapshot = useSnapshot(actor);
  const { type, failure } = snapshot.context;
  const submit = `Submit ${SHEETS[type].title}`;
  if (snapshot.matches({ reviewing: { previewing: 'askingAboutRepeats' } })) return <RepeatsQuestion actor={actor} />;
  return (
    <>
      {failure && <Notice tone="error">{failure}</Notice>}
      <DifferenceLine actor={actor} />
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
  const { type, file, note, layout, onlyProblems } = snapshot.context;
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
          'Members Changed':
            usable.some(({ changes }) => changes) && counted(usable.filter(({ changes }) => changes?.length)),
          'Rows With a Warning': warned.length > 0 && counted(warned),
          'Total of Valid Rows': total !== undefined && <Money kobo={total} />,
        }}
      />
      {note && <Notice tone="info">{note}</Notice>}
      <Differences actor={actor} />
      <Remedies actor={actor} />
      <Remittance actor={actor} />
      <Flex justify="space-between" align="center" wrap="wrap" gap="2">
        <Checkbox
          label="Show only rows with problems"
          checked={onlyProblems}
          disabled={!snapshot.can({ type: 'problems.toggle' })}
          onChange={() => actor.send({ type: 'problems.toggle' })}
        />
        <Actions>
          {layout && (
            <QuietButton
              size="sm"
              bg="bg"
              disabled={!snapshot.can({ type: 'matching.open' })}
              onClick={() => actor.send({ type: 'matching.open' })}
            >
              <Columns3 /> Match Columns
            </QuietButton>
          )}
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
        </Actions>
      </Flex>
      {rows.length > 0 ? <PreviewTable actor={actor} rows={rows} /> : <Empty text="No records to display." />}
      {lastPage > 1 && <Pager page={page} lastPage={lastPage} can={(turn) => snapshot.can(turn)} send={actor.send} />}
      <Stack position="sticky" bottom="0" py="3" gap="3" bg="bg.subtle" borderTopWidth="1px">
        <Footer actor={actor} />
      </Stack>
    </>
  );
}
