import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatMonth } from '../../../domain/days';
import { plural } from '../../../domain/text';
import { memberContributions } from '../../../machines/member/contributions';
import type { ViewOf } from '../../kit/actors';
import { Line, Lines } from '../../kit/Lines';
import { List } from '../../kit/List';
import { Money } from '../../kit/Money';
import { CARD } from '../../kit/Page';
import { useScreen } from '../../kit/useScreen';
import { MemberButton } from '../MemberButton';

/** Months that have ended with nothing paid. */
export function Outstanding({ actor }: ViewOf<typeof memberContributions>): ReactNode {
  const { parts } = useScreen(actor);
  return (
    <List actor={parts.outstanding} empty="You have no outstanding contributions.">
      {(rows) => (
        <Stack {...CARD} maxW="xl" gap="3">
          <MemberButton
            variant="surface"
            screen={actor}
            opens={(member) => memberContributions.open('wizard', { member, months: rows.map(({ month }) => month) })}
          >
            Pay {plural(rows.length, 'Month')}
          </MemberButton>
          <Lines label="Outstanding months">
            {rows.map(({ id, month, amount }) => (
              <Line key={id} title={formatMonth(month)} amount={<Money naira={amount} />} />
            ))}
          </Lines>
        </Stack>
      )}
    </List>
  );
}
