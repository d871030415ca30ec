import { Stack } from '@chakra-ui/react';
import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { ActorRef, Snapshot } from 'xstate';
import type { Problems } from '../../machines/kit/formSetup';
import type { MayBeLate } from '../../machines/kit/typed';
import { Checkbox } from './Checkbox';
import { Problem } from './Field';

export const BOOKING_LATE =
  'Booked late, it goes into the books on the first open day, so no locked figure moves. It still counts from its own date when profit is shared.';

type DatedForm = Pick<
  ActorRef<
    Snapshot<unknown> & { context: { values: MayBeLate; problems: Problems<MayBeLate> } },
    { type: 'change'; values: MayBeLate }
  >,
  'getSnapshot' | 'subscribe' | 'send'
>;

/** Shown once the server has said that the form's date is in a locked month. */
export function BookLate({ actor }: { actor: DatedForm }): ReactNode {
  const { values, problems } = useSelector(actor, ({ context }) => context);
  if (values.bookLate === undefined && !problems.bookLate) return null;
  return (
    <Stack gap="1">
      <Problem>{problems.bookLate}</Problem>
      <Checkbox
        label="Book it late"
        detail={BOOKING_LATE}
        checked={values.bookLate === true}
        onChange={() => actor.send({ type: 'change', values: { bookLate: !values.bookLate } })}
      />
    </Stack>
  );
}
