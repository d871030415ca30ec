import { Box, Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Member } from '../../../contract/members';
import { yesOrNo } from '../../kit/Facts';
import { CARD, Section } from '../../kit/Page';
import { StatusBadge } from '../../kit/StatusBadge';

export function AccountStatus({ member }: { member: Member }): ReactNode {
  const facts = {
    Membership: <StatusBadge status={member.approvedMembership ? 'Approved' : 'Pending Approval'} />,
    'Loan Status': member.hasOutstandingLoan ? 'Outstanding Loan' : 'No Outstanding Loans',
    'Can Invest': yesOrNo(member.canInvest),
    'Profile Suspended': yesOrNo(member.suspended),
  };
  return (
    <Section title="Account Status" {...CARD}>
      <Grid as="dl" templateColumns={{ base: 'repeat(2, 1fr)', md: 'repeat(4, 1fr)' }} gap="3">
        {Object.entries(facts).map(([label, value]) => (
          <div key={label}>
            <Box as="dt" textStyle="xs" color="fg.muted">
              {label}
            </Box>
            <Box as="dd" textStyle="sm" fontWeight="medium">
              {value}
            </Box>
          </div>
        ))}
      </Grid>
    </Section>
  );
}
