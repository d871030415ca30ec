import { Box, Button, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Mapping } from '../../../contract/layouts';
import { mustExist } from '../../../domain/mustExist';
import { LEFT_OUT } from '../../../domain/sheets';
import type { bulkUpload } from '../../../machines/staff/bulkUpload';
import { columnsOf } from '../../../machines/staff/uploadMatching';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Actions } from '../../kit/Card';
import { Notice } from '../../kit/Notice';
import { QuietButton } from '../../kit/QuietButton';
import { ColumnChoices } from './ColumnChoices';

export function MatchColumns({ actor }: ViewOf<typeof bulkUpload>): ReactNode {
  const snapshot = useSnapshot(actor);
  const { type, file, failure, isCorrected } = snapshot.context;
  const matching = mustExist(snapshot.context.matching);
  const change = (mapping: Mapping): void => actor.send({ type: 'matching.change', mapping });
  const isBusy = !snapshot.matches({ uploading: { matching: 'editing' } });
  const open = columnsOf(matching).filter(({ meaning }) => meaning === null);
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
      <ColumnChoices
        type={type}
        matching={matching}
        isBusy={isBusy}
        change={change}
        restructure={(structure) => actor.send({ type: 'matching.restructure', structure })}
      />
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
