import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ActorRefFrom } from 'xstate';
import type { Form } from '../../machines/kit/form';
import type { MayBeLate } from '../../machines/kit/late';
import { useSnapshot } from './actors';
import { Checkbox } from './Checkbox';
import { Problem } from './Field';

export const BOOKING_LATE =
  'Booked late, it goes into the books on the first open day, so no locked figure moves. It still counts from its own date when profit is shared.';

/** Shown once the server has said that the form's date is in a locked month. */
export function BookLate<Values extends MayBeLate, Subject, Data, Result>({
  actor,
}: {
  actor: ActorRefFrom<Form<Values, Subject, Data, Result>>;
}): ReactNode {
  const { values, problems } = useSnapshot(actor).context;
  if (values.bookLate === undefined && !problems.bookLate) return null;
  return (
    <Stack gap="1">
      <Problem>{problems.bookLate}</Problem>
      <Checkbox
        label="Book it late"
        detail={BOOKING_LATE}
        checked={values.bookLate === true}
        onChange={() => actor.send({ type: 'change', values: { bookLate: !values.bookLate } as Partial<Values> })}
      />
    </Stack>
  );
}
