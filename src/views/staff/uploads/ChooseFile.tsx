import { Box, Heading, Stack, Text } from '@chakra-ui/react';
import { ArrowLeft, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS, MEGABYTE } from '../../../domain/limits';
import { SHEETS, templateColumnsOf } from '../../../domain/sheets';
import type { bulkUpload } from '../../../machines/staff/bulkUpload';
import { serverChecks } from '../../../machines/staff/uploadPreview';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Actions } from '../../kit/Card';
import { FileDrop } from '../../kit/FileDrop';
import { Notice } from '../../kit/Notice';
import { CARD } from '../../kit/Page';
import { ProgressBar } from '../../kit/ProgressBar';
import { QuietButton } from '../../kit/QuietButton';
import { MatchColumns } from './MatchColumns';
import { ExistingMembers } from './Remedies';

const LIMIT = `up to ${LIMITS.sheetBytes / MEGABYTE} MB and ${LIMITS.rows.toLocaleString('en-US')} rows`;

function Reading({ actor }: ViewOf<typeof bulkUpload>): ReactNode {
  const { file, progress } = useSnapshot(actor).context;
  return (
    <>
      <Text role="status" overflowWrap="anywhere">
        {progress < 1 ? 'Uploading' : 'Reading and checking'} {file?.name}…
      </Text>
      <ProgressBar label="Upload" fraction={progress} />
      <Actions>
        <QuietButton onClick={() => actor.send({ type: 'cancel' })}>Cancel</QuietButton>
      </Actions>
    </>
  );
}

function Dropping({ actor }: ViewOf<typeof bulkUpload>): ReactNode {
  const snapshot = useSnapshot(actor);
  const { failure, rows, note } = snapshot.context;
  const takesCsv = serverChecks(snapshot.context);
  return (
    <>
      <FileDrop
        label="Spreadsheet"
        hint={takesCsv ? `.xlsx, .xls, .ods or CSV, ${LIMIT}` : '.xlsx or .xls'}
        accept={takesCsv ? '.xlsx,.xls,.ods,.csv,.tsv,.txt,.htm,.html' : '.xlsx,.xls'}
        text="Drop a file here, or choose one"
        onDrop={(file) => actor.send({ type: 'file.drop', file })}
      />
      {failure && (
        <Notice tone="error" title={failure}>
          {rows.slice(0, 3).map(({ row, problems }) => (
            <Text key={row}>
              Row {row}: {problems?.[0]?.message}
            </Text>
          ))}
          {note}
        </Notice>
      )}
      <ExistingMembers actor={actor} />
      <Actions>
        <QuietButton onClick={() => actor.send({ type: 'startOver' })}>
          <ArrowLeft /> Back
        </QuietButton>
        <QuietButton
          loading={snapshot.matches({ uploading: { choosingFile: 'fetchingTemplate' } })}
          loadingText="Download Template"
          onClick={() => actor.send({ type: 'template.download' })}
        >
          <Download /> Download Template
        </QuietButton>
        {snapshot.can({ type: 'matching.open' }) && (
          <QuietButton onClick={() => actor.send({ type: 'matching.open' })}>Match Columns</QuietButton>
        )}
        {snapshot.can({ type: 'skipped.review' }) && (
          <QuietButton onClick={() => actor.send({ type: 'skipped.review' })}>
            Review Skipped Rows ({rows.length})
          </QuietButton>
        )}
      </Actions>
    </>
  );
}

export function ChooseFile({ actor }: ViewOf<typeof bulkUpload>): ReactNode {
  const snapshot = useSnapshot(actor);
  if (snapshot.matches({ uploading: 'matching' })) return <MatchColumns actor={actor} />;
  const { type } = snapshot.context;
  const { title } = SHEETS[type];
  const names = templateColumnsOf(type)
    .filter(({ lenient }) => !lenient)
    .map(({ label, required }) => (required ? `${label} (required)` : label));
  return (
    <Stack {...CARD} gap="4">
      <Box>
        <Heading as="h2" size="md">
          Upload {title}
        </Heading>
        <Text textStyle="sm" color="fg.muted">
          Fill in the template, or use your own sheet with these columns in any order: {names.join(', ')}.
          {type === 'members' &&
            serverChecks(snapshot.context) &&
            ' It may also have staff numbers, departments, addresses, bank accounts and next of kin.'}
        </Text>
      </Box>
      {snapshot.matches({ uploading: 'reading' }) ? <Reading actor={actor} /> : <Dropping actor={actor} />}
    </Stack>
  );
}
