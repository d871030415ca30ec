import { Box, Flex, Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Member } from '../../../contract/members';
import type { Naira } from '../../../domain/money';
import { totalBalanceOf } from '../../../machines/member/figures';
import { Money } from '../../kit/Money';
import { CARD } from '../../kit/Page';

const CARDS = [
  { label: 'Savings Balance', field: 'savingsBalance', note: 'What you have saved' },
  { label: 'Investment Balance', field: 'investmentBalance', note: 'What is invested' },
  { label: 'Cleared Balance', field: 'clearedBalance', note: 'Saved and invested' },
  { label: 'Uncleared Balance', field: 'unClearedBalance', note: 'Waiting for approval' },
] as const;

/** What a member has. */
export function Balances({ member, inWallets }: { member: Member; inWallets: Naira | undefined }): ReactNode {
  return (
    <Grid templateColumns={{ md: '2fr 3fr', lg: 'repeat(2, 1fr)' }} gap={{ base: '2', md: '4' }}>
      <Flex
        role="group"
        aria-label="Total Balance"
        direction="column"
        justify="center"
        {...CARD}
        bg="green.800"
        borderColor="green.800"
        color="white"
      >
        <Text textStyle="sm" fontWeight="medium">
          Total Balance
        </Text>
        <Money kobo={totalBalanceOf(member)} textStyle="3xl" fontWeight="bold" letterSpacing="tight" />
        <Text textStyle="sm" color="green.100">
          {member.profitBalance === undefined ? (
            'Savings and investment'
          ) : (
            <>
              Savings, investment and <Money naira={member.profitBalance} fontWeight="semibold" /> of profit
            </>
          )}
        </Text>
        {Boolean(inWallets) && (
          <Text textStyle="sm" color="green.100">
            You also have <Money naira={inWallets} fontWeight="semibold" /> in wallets
          </Text>
        )}
      </Flex>
      <Flex wrap="wrap" gap="2">
        {CARDS.map(({ label, field, note }) => (
          <Box key={field} role="group" aria-label={label} layerStyle="card" flex="1 1 40%" px="3" py="2">
            <Text textStyle="xs" fontWeight="medium">
              {label}
            </Text>
            <Money naira={member[field]} textStyle={{ base: 'md', md: 'lg' }} fontWeight="bold" letterSpacing="tight" />
            <Text textStyle="xs" color="fg.muted">
              {note}
            </Text>
          </Box>
        ))}
      </Flex>
    </Grid>
  );
}
