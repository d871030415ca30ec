import { Box, Button, chakra, Flex, Grid, Heading, Stack, Text } from '@chakra-ui/react';
import { CircleCheck, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { mustExist } from '../../../domain/mustExist';
import { SHEETS, type SheetType } from '../../../domain/sheets';
import { plural } from '../../../domain/text';
import type { bulkUpload } from '../../../machines/staff/bulkUpload';
import { skippedOf, typesFor } from '../../../machines/staff/uploadPreview';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Actions } from '../../kit/Card';
import { Notice } from '../../kit/Notice';
import { CARD } from '../../kit/Page';
import { Placeholder } from '../../kit/Placeholder';
import { QuietButton } from '../../kit/QuietButton';
import { ChooseFile } from './ChooseFile';
import { Preview } from './Preview';

type Props = ViewOf<typeof bulkUpload> & { onReviewBatch?: () => void };

const PURPOSES: Record<SheetType, string> = {
  members: 'The register, or changes to it. Members keep their codes.',
  contributions: 'A month’s payments, or the sheet that payroll returns.',
  mandates: 'What each member pays every month.',
  repayments: 'Installments paid on loans.',
  balances: 'What each member held in the old books.',
  loans: 'Loans that were still being repaid when you moved in.',
};

function ChooseType({ actor }: Props): ReactNode {
  const types = typesFor(useSnapshot(actor).context.env);
  return (
    <>
      <Heading as="h2" size="md">
        {types.length > 0 ? 'What would you like to upload?' : 'You can decide batches, but not upload them.'}
      </Heading>
      <Grid templateColumns={{ sm: 'repeat(2, 1fr)', lg: 'repeat(3, 1fr)' }} gap="3">
        {types.map((sheet) => (
          <chakra.button
            key={sheet}
            {...CARD}
            display="grid"
            alignContent="start"
            gap="1"
            textAlign="start"
            cursor="pointer"
            focusVisibleRing="outside"
            _hover={{ borderColor: 'green.600' }}
            aria-label={`Upload ${SHEETS[sheet].title}`}
            aria-describedby={`purpose-${sheet}`}
            onClick={() => actor.send({ type: 'type.choose', sheet })}
          >
            <Text as="span" fontWeight="semibold">
              {SHEETS[sheet].title}
            </Text>
            <Text as="span" id={`purpose-${sheet}`} textStyle="sm" color="fg.muted">
              {PURPOSES[sheet]}
            </Text>
          </chakra.button>
        ))}
      </Grid>
    </>
  );
}

function Submitted({ actor, onReviewBatch }: Props): ReactNode {
  const snapshot = useSnapshot(actor);
  const { type, sent, failure } = snapshot.context;
  const isDeferred = snapshot.matches({ reviewing: 'deferred' });
  const onlyUpdates = sent.every(({ changes }) => changes);
  const forMembers = onlyUpdates
    ? 'The changes are saved.'
    : 'Each new member chooses a password through a link. A sheet of the links is on the Users page.';
  const next = isDeferred
    ? `No one is ${onlyUpdates ? 'changed' : 'added'} until a second officer approves it.`
    : type === 'members'
      ? forMembers
      : 'Nothing counts until an officer approves it.';
  return (
    <Placeholder Icon={isDeferred ? Hourglass : CircleCheck} text={`${plural(sent.length, 'row')} submitted. ${next}`}>
      {failure && <Notice tone="warning">{failure}</Notice>}
      <Actions>
        {onReviewBatch && type !== 'members' && <Button onClick={onReviewBatch}>Review Batch</Button>}
        {snapshot.can({ type: 'skipped.review' }) && (
          <QuietButton onClick={() => actor.send({ type: 'skipped.review' })}>
            Review Skipped Rows ({skippedOf(snapshot.context).length})
          </QuietButton>
        )}
        <QuietButton disabled={!snapshot.can({ type: 'startOver' })} onClick={() => actor.send({ type: 'startOver' })}>
          Start Over
        </QuietButton>
      </Actions>
    </Placeholder>
  );
}

function Review(props: Props): ReactNode {
  const snapshot = useSnapshot(props.actor);
  const isOver = (['remembering', 'submitted', 'deferred'] as const).some((reviewing) =>
    snapshot.matches({ reviewing }),
  );
  return isOver ? <Submitted {...props} /> : <Preview {...props} />;
}

const STEPS = [
  { state: 'choosingType', name: 'Choose Type', Step: ChooseType },
  { state: 'uploading', name: 'Upload File', Step: ChooseFile },
  { state: 'reviewing', name: 'Preview & Submit', Step: Review },
] as const;

function Steps({ current }: { current: number }): ReactNode {
  return (
    <Flex as="ol" aria-label="Steps" gap="2">
      {STEPS.map(({ name }, index) => (
        <Box
          as="li"
          key={name}
          aria-current={index === current ? 'step' : undefined}
          flex="1"
          pt="2"
          borderTopWidth="4px"
          borderColor={index <= current ? 'green.600' : 'gray.300'}
          textStyle={{ base: 'xs', md: 'sm' }}
          color={index === current ? 'fg' : 'fg.muted'}
          fontWeight={index === current ? 'semibold' : undefined}
        >
          {index + 1}. {name}
        </Box>
      ))}
    </Flex>
  );
}

export function Wizard(props: Props): ReactNode {
  const snapshot = useSnapshot(props.actor);
  const current = STEPS.findIndex(({ state }) => snapshot.matches(state));
  const { Step } = mustExist(STEPS[current]);
  return (
    <Stack gap="4">
      <Steps current={current} />
      <Step {...props} />
    </Stack>
  );
}
