import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatMonth } from '../../../domain/days';
import { LIMITS } from '../../../domain/limits';
import { sum, toKobo } from '../../../domain/money';
import { plural } from '../../../domain/text';
import { memberContributions } from '../../../machines/member/contributions';
import { isAllChosen } from '../../../machines/member/outstanding';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Checkbox } from '../../kit/Checkbox';
import { Lines } from '../../kit/Lines';
import { Empty, Skeletons } from '../../kit/Loaded';
import { Money } from '../../kit/Money';
import { Failure } from '../../kit/Notice';
import { CARD } from '../../kit/Page';
import { useScreen } from '../../kit/useScreen';
import { MemberButton } from '../MemberButton';

/** Months that have ended with nothing paid, and the choice of which to pay. */
export function Outstanding({ actor }: ViewOf<typeof memberContributions>): ReactNode {
  const list = useScreen(actor).parts.outstanding;
  const snapshot = useSnapshot(list);
  const { data: rows, failure, chosen } = snapshot.context;
  if (failure) return <Failure failure={failure} onRetry={() => list.send({ type: 'retry' })} />;
  if (!rows) return <Skeletons />;
  if (rows.length === 0) return <Empty text="You have no outstanding contributions." />;

  const total = sum(rows.filter(({ month }) => chosen.includes(month)).map(({ amount }) => toKobo(amount)));
  return (
    <Stack {...CARD} pt={{ base: '2', md: '3' }} pb={{ base: '0', md: '0' }} maxW="xl" gap="0">
      <Checkbox
        label={
          rows.length > LIMITS.monthsAtOnce
            ? `The oldest ${LIMITS.monthsAtOnce}, which is all that one payment takes`
            : 'All months'
        }
        checked={isAllChosen(snapshot.context)}
        onChange={() => list.send({ type: 'all.toggle' })}
      />
      <Lines label="Outstanding months">
        {rows.map(({ month, amount }) => (
          <Flex
            as="li"
            key={month}
            justify="space-between"
            align="center"
            borderTopWidth="1px"
            borderColor="border.muted"
          >
            <Checkbox
              label={formatMonth(month)}
              checked={chosen.includes(month)}
              disabled={!snapshot.can({ type: 'month.toggle', month })}
              onChange={() => list.send({ type: 'month.toggle', month })}
            />
            <Money naira={amount} fontWeight="semibold" />
          </Flex>
        ))}
      </Lines>
      <Flex
        position="sticky"
        bottom="0"
        py="3"
        justify="space-between"
        align="center"
        gap="3"
        bg="bg"
        borderTopWidth="1px"
      >
        <Box>
          <Text textStyle="xs" color="fg.muted">
            Chosen
          </Text>
          <Money kobo={total} textStyle="lg" fontWeight="bold" />
        </Box>
        {chosen.length > 0 ? (
          <MemberButton
            screen={actor}
            opens={(member) => memberContributions.open('wizard', { member, months: chosen })}
          >
            Pay {plural(chosen.length, 'Month')}
          </MemberButton>
        ) : (
          <Text textStyle="sm" color="fg.muted">
            Tick the months to pay.
          </Text>
        )}
      </Flex>
    </Stack>
  );
}
