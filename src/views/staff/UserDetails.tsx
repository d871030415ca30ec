import { Button, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { User } from '../../contract/users';
import { formatInstant } from '../../domain/days';
import { membershipLabel } from '../../domain/members';
import { can, holdsRole } from '../../domain/permissions';
import { fullName } from '../../domain/text';
import type { userDetails } from '../../machines/staff/users';
import { useNavigate, useSnapshot, useViewer, type ViewOf } from '../kit/actors';
import { Dialog } from '../kit/Dialog';
import { Facts } from '../kit/Facts';
import { Empty, Loaded } from '../kit/Loaded';
import { QuietButton } from '../kit/QuietButton';
import { StatusBadge } from '../kit/StatusBadge';
import { Tabs } from '../kit/Tabs';
import { balanceFacts, contactFacts, roleNames } from '../records/people';

function Personal({ user }: { user: User }): ReactNode {
  const names = { 'First Name': user.firstName, 'Last Name': user.lastName, Username: user.username };
  return <Facts facts={{ ...names, ...contactFacts(user), Registered: formatInstant(user.createdAt) }} />;
}

function Membership({ user }: { user: User }): ReactNode {
  if (user.members.length === 0) return <Empty text="No membership profiles found for this user." />;
  return (
    <Stack gap="3">
      {user.members.map((member) => (
        <Facts
          key={member.id}
          layerStyle="card"
          px="4"
          facts={{
            'Membership Code': member.membershipCode,
            Status: <StatusBadge status={membershipLabel(member)} />,
            ...balanceFacts(member),
          }}
        />
      ))}
    </Stack>
  );
}

function RolesAndStatus({ user }: { user: User }): ReactNode {
  return (
    <Facts facts={{ Roles: roleNames(user), Status: <StatusBadge status={user.active ? 'Active' : 'Inactive'} /> }} />
  );
}

export function UserDetails({ actor }: ViewOf<typeof userDetails>): ReactNode {
  const { subject, parts, tab } = useSnapshot(actor).context;
  const viewer = useViewer();
  const navigate = useNavigate();
  const close = (): void => actor.send({ type: 'close' });
  const isMember = holdsRole(subject, 'member');
  const Standing = isMember ? Membership : RolesAndStatus;
  return (
    <Dialog
      title="User Details"
      subtitle={fullName(subject)}
      onClose={close}
      footer={
        <>
          <QuietButton onClick={close}>Close</QuietButton>
          {can(viewer.user, 'users:update') && (
            <Button onClick={() => navigate('edit-user', { userId: subject.id })}>Edit Profile</Button>
          )}
        </>
      }
    >
      <Tabs
        label="User details"
        tabs={[
          { value: 'Personal', label: 'Personal' },
          { value: 'Standing', label: isMember ? 'Membership' : 'Roles & Status' },
        ]}
        value={tab}
        onChange={(next) => actor.send({ type: 'tab.select', tab: next })}
      >
        <Loaded actor={parts.user}>
          {(user) => (tab === 'Personal' ? <Personal user={user} /> : <Standing user={user} />)}
        </Loaded>
      </Tabs>
    </Dialog>
  );
}
