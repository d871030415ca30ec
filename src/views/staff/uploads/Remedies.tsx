// Problems that many rows share, each with the one action that mends them all.
import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { EventFrom } from 'xstate';
import { plural } from '../../../domain/text';
import type { bulkUpload } from '../../../machines/staff/bulkUpload';
import { blanksOf, existingOf, lockedOf } from '../../../machines/staff/uploadPreview';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { BOOKING_LATE } from '../../kit/BookLate';
import { Actions } from '../../kit/Card';
import { Notice } from '../../kit/Notice';
import { QuietButton } from '../../kit/QuietButton';

type Props = ViewOf<typeof bulkUpload>;

interface RemedyProps extends Props {
  rows: readonly unknown[];
  /** Completes "2 rows are". */
  fault: string;
  actions: Record<string, EventFrom<typeof bulkUpload>>;
  children: ReactNode;
}

function Remedy({ actor, rows: { length }, fault, actions, children }: RemedyProps): ReactNode {
  const snapshot = useSnapshot(actor);
  if (length === 0) return null;
  return (
    <Notice tone="warning" title={`${plural(length, 'row')} ${length === 1 ? 'is' : 'are'} ${fault}.`}>
      <Stack gap="3">
        <Text>{children}</Text>
        <Actions>
          {Object.entries(actions).map(([label, event]) => (
            <QuietButton key={label} bg="bg" disabled={!snapshot.can(event)} onClick={() => actor.send(event)}>
              {label}
            </QuietButton>
          ))}
        </Actions>
      </Stack>
    </Notice>
  );
}

export function ExistingMembers({ actor }: Props): ReactNode {
  const rows = existingOf(useSnapshot(actor).context);
  return (
    <Remedy
      actor={actor}
      rows={rows}
      fault="about someone who is already a member"
      actions={{ 'Update These Members': { type: 'existing.update' } }}
    >
      An officer who may edit members can take their details from this sheet. Each change is shown first, and a blank
      cell changes nothing.
    </Remedy>
  );
}

export function Remedies({ actor }: Props): ReactNode {
  const { context } = useSnapshot(actor);
  return (
    <>
      <Remedy
        actor={actor}
        rows={lockedOf(context)}
        fault="dated in a locked month"
        actions={{ 'Book Late': { type: 'locked.bookLate' } }}
      >
        Correct the date if it is wrong. {BOOKING_LATE}
      </Remedy>
      <Remedy
        actor={actor}
        rows={blanksOf(context)}
        fault="blank where the amount should be"
        actions={{
          'Nothing Was Deducted': { type: 'blanks.fill', meaning: 'nothing' },
          'The Mandate Was Deducted': { type: 'blanks.fill', meaning: 'mandate' },
        }}
      >
        Say what a blank means in this sheet, or type each amount.
      </Remedy>
      <ExistingMembers actor={actor} />
    </>
  );
}
