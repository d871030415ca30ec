import { Box, Button, Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Member } from '../../contract/members';
import type { ownProfile } from '../../machines/member/ownProfile';
import { useNavigate, useViewer, type ViewOf } from '../kit/actors';
import { Facts, yesOrNo } from '../kit/Facts';
import { Loaded } from '../kit/Loaded';
import { Money } from '../kit/Money';
import { CARD, Page, Section } from '../kit/Page';
import { StatusBadge } from '../kit/StatusBadge';

const BALANCES = [
  { label: 'Savings Balance', field: 'savingsBalance', note: 'What you have saved' },
  { label: 'Investment Balance', field: 'investmentBalance', note: 'Your share of what is invested' },
  { label: 'Cleared Balance', field: 'clearedBalance', note: 'Savings and investment together' },
  { label: 'Uncleared Balance', field: 'unClearedBalance', note: 'Paid in, and waiting for approval' },
] as const;

const FIRST_CARD = { bg: 'green.800', borderColor: 'green.800', color: 'white' };

function Balances({ member }: { member: Member }): ReactNode {
  return (
    <Grid templateColumns={{ sm: 'repeat(2, 1fr)', xl: 'repeat(4, 1fr)' }} gap={{ base: '3', md: '4' }}>
      {BALANCES.map(({ label, field, note }, index) => (
        <Box key={field} role="group" aria-label={label} {...CARD} {...(index === 0 && FIRST_CARD)}>
          <Text textStyle="sm" fontWeight="medium">
            {label}
          </Text>
          <Money naira={member[field]} display="block" my="1" textStyle="2xl" fontWeight="bold" letterSpacing="tight" />
          <Text textStyle="xs" color={index === 0 ? 'green.100' : 'fg.muted'}>
            {note}
          </Text>
        </Box>
      ))}
    </Grid>
  );
}

export default function Dashboard({ actor }: ViewOf<typeof ownProfile>): ReactNode {
  const { user, member } = useViewer();
  const navigate = useNavigate();
  return (
    <Page title={`Welcome, ${(member ?? user).firstName}`} subtitle={`Membership Code: ${member?.membershipCode}`}>
      <Loaded actor={actor}>
        {(profile) => (
          <Stack gap={{ base: '3', md: '4' }}>
            <Balances member={profile} />
            <Grid templateColumns={{ md: 'repeat(2, 1fr)' }} gap={{ base: '3', md: '4' }} alignItems="start">
              <Section title="Account Status" {...CARD}>
                <Facts
                  facts={{
                    Membership: <StatusBadge status={profile.approvedMembership ? 'Approved' : 'Pending Approval'} />,
                    'Loan Status': profile.hasOutstandingLoan ? 'Outstanding Loan' : 'No Outstanding Loans',
                    'Can Invest': yesOrNo(profile.canInvest),
                    'Profile Suspended': yesOrNo(profile.suspended),
                  }}
                />
              </Section>
              <Section title="Paying In" {...CARD}>
                <Text textStyle="sm" color="fg.muted" mb="2">
                  Your mandate sets what you pay each month. Pay one month or several at once, with proof of payment.
                </Text>
                <Button onClick={() => navigate('contributions')}>Go to Contributions</Button>
                <Button variant="outline" onClick={() => navigate('mandates')}>
                  Go to Mandates
                </Button>
              </Section>
            </Grid>
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
