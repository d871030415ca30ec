// How a user or a member reads, wherever one is shown.
import { Box, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Member } from '../../contract/members';
import type { User } from '../../contract/users';
import { besideLabel, memberStatusLabel, standingOf } from '../../domain/members';
import type { Role } from '../../domain/permissions';
import type { Column } from '../kit/DataTable';
import { Money } from '../kit/Money';
import { Person, TwoLines } from '../kit/Person';
import { StatusBadge } from '../kit/StatusBadge';

export const ROLE_LABELS: Record<Role, string> = {
  member: 'Member',
  secretary: 'Secretary',
  auditor: 'Auditor',
  admin: 'Admin',
  superadmin: 'Super Admin',
};

export const roleNames = ({ roles }: User): string => roles.map(({ name }) => ROLE_LABELS[name] ?? name).join(', ');

type Reachable = Pick<User, 'emailAddress' | 'phoneNumber'>;

export const contactFacts = (person: Reachable): Record<string, ReactNode> => ({
  'Email Address': person.emailAddress,
  'Phone Number': person.phoneNumber,
});

export const CONTACT_COLUMN: Column<Reachable> = {
  header: 'Contact',
  cell: (person) => (
    <TwoLines
      first={
        <Box overflowWrap="anywhere" minW={{ md: '28' }}>
          {person.emailAddress ?? 'No email'}
        </Box>
      }
      second={person.phoneNumber}
    />
  ),
};

export const balanceFacts = (member: Member): Record<string, ReactNode> => ({
  'Savings Balance': <Money naira={member.savingsBalance} />,
  'Investment Balance': <Money naira={member.investmentBalance} />,
  'Cleared Balance': <Money naira={member.clearedBalance} />,
  'Profit Balance': <Money naira={member.profitBalance} />,
});

function Badges({ label, beside }: { label: string; beside: string | undefined }): ReactNode {
  return (
    <Flex display="inline-flex" gap="1" wrap="wrap" justify={{ base: 'flex-end', md: 'flex-start' }}>
      <StatusBadge status={label} />
      {beside && <StatusBadge status={beside} />}
    </Flex>
  );
}

export function MemberStatus({ member }: { member: Member }): ReactNode {
  const label = memberStatusLabel(member);
  return <Badges label={label} beside={besideLabel(member, label)} />;
}

/** A closed member's sign-in stays active, so that they can read their history. */
export function UserStatus({ user: { active, members, turnedDownFor } }: { user: User }): ReactNode {
  const isClosed = members.length > 0 && members.every((member) => standingOf(member) === 'closed');
  return (
    <Badges label={active ? 'Active' : 'Inactive'} beside={isClosed ? 'Closed' : turnedDownFor && 'Turned Down'} />
  );
}

export const USER_NAME_COLUMN: Column<User> = {
  header: 'Name',
  kind: 'title',
  cell: (user) => <Person person={user} detail={user.username} />,
};

export const USER_COLUMNS: Column<User>[] = [
  USER_NAME_COLUMN,
  CONTACT_COLUMN,
  { header: 'Role', cell: roleNames },
  { header: 'Status', cell: (user) => <UserStatus user={user} /> },
];
