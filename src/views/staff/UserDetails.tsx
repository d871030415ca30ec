import { Button, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { User } from '../../contract/users';
import { formatInstant } from '../../domain/days';
import { membershipLabel, memberStatusLabel } from '../../domain/members';
import { holdsRole } from '../../domain/permissions';
import { fullName } from '../../domain/text';
import { canAlter, canManageAccess } from '../../machines/staff/manageAccess';
import { userDetails } from '../../machines/staff/users';
import { useNavigate, useSnapshot, useViewer, type ViewOf } from '../kit/actors';
import { Actions, Card } from '../kit/Card';
import { DetailsDialog } from '../kit/DetailsDialog';
import { Facts } from '../kit/Facts';
import { Empty, Loaded } from '../kit/Loaded';
import { QuietButton } from '../kit/QuietButton';
import { StatusBadge } from '../kit/StatusBadge';
import { Tabs } from '../kit/Tabs';
import { MemberAction, MemberActions } from '../MemberAction';
import { balanceFacts, contactFacts, roleNames } from '../records/people';
import { ManageAccess } from './ManageAccess';
import { CopyLink, MailLink, ToggleActive } from './UserActions';

type Props = ViewOf<typeof userDetails> & { user: User };

function Personal({ actor, user }: Props): ReactNode {
  const viewer = useViewer();
  const { env } = useSnapshot(actor).context;
  const names = { 'First Name': user.firstName, 'Last Name': user.lastName, Username: user.username };
  const button = (dialog: 'mailLink' | 'copyLink' | 'toggleActive', label: string): ReactNode => (
    <QuietButton size="sm" onClick={() => actor.send(userDetails.open(dialog, user))}>
      {label}
    </QuietButton>
  );
  return (
    <Stack gap="3">
      <Facts
        facts={{
          ...names,
          ...contactFacts(user),
          Registered: formatInstant(user.createdAt),
          Password: user.hasPassword === false && 'Not set yet',
        }}
      />
      {canAlter(viewer, user) && user.id !== viewer.user.id && env.api.offers('user-administration') && (
        <Actions>
          {user.active && user.emailAddress && button('mailLink', 'Mail Password Link')}
          {user.linkCopyable && button('copyLink', 'Copy Password Link')}
          {button('toggleActive', user.active ? 'Deactivate' : 'Activate')}
        </Actions>
      )}
    </Stack>
  );
}

function Membership({ actor, user }: Props): ReactNode {
  if (user.members.length === 0) return <Empty text="No membership profiles found for this user." />;
  return (
    <Stack gap="3">
      {user.members.map((member) => (
        <Card key={member.id} title={member.membershipCode} status={membershipLabel(member)} level="h3">
          <Facts
            facts={{
              ...balanceFacts(member),
              Account: member.closureStatus ? memberStatusLabel({ ...member, suspended: false }) : false,
            }}
          />
          <MemberActions
            member={member}
            onChoose={(action) => actor.send(userDetails.open('action', { member, action }))}
          />
        </Card>
      ))}
    </Stack>
  );
}

function RolesAndStatus({ user }: Props): ReactNode {
  const permissions = user.permissions.length > 0 && user.permissions.map(({ name }) => name).join(', ');
  return (
    <Facts
      facts={{
        Roles: roleNames(user),
        'Further Permissions': permissions,
        Status: <StatusBadge status={user.active ? 'Active' : 'Inactive'} />,
      }}
    />
  );
}

export function UserDetails({ actor }: ViewOf<typeof userDetails>): ReactNode {
  const { subject, parts, dialogs, tab } = useSnapshot(actor).context;
  const loaded = useSnapshot(parts.user).context.data;
  const viewer = useViewer();
  const navigate = useNavigate();
  const isMember = holdsRole(subject, 'member');
  const Standing = isMember ? Membership : RolesAndStatus;
  const Shown = tab === 'Personal' ? Personal : Standing;
  const actions = (
    <>
      {loaded && canManageAccess(viewer, loaded) && (
        <QuietButton onClick={() => actor.send(userDetails.open('access', loaded))}>Manage Roles</QuietButton>
      )}
      {canAlter(viewer, subject) && (
        <Button onClick={() => navigate('edit-user', { userId: subject.id })}>Edit Profile</Button>
      )}
    </>
  );
  return (
    <>
      <DetailsDialog actor={actor} title="User Details" subtitle={fullName(subject)} size="md" actions={actions}>
        <Tabs
          label="User details"
          tabs={[
            { value: 'Personal', label: 'Personal' },
            { value: 'Standing', label: isMember ? 'Membership' : 'Roles & Status' },
          ]}
          value={tab}
          onChange={(next) => actor.send({ type: 'tab.select', tab: next })}
        >
          <Loaded actor={parts.user}>{(user) => <Shown actor={actor} user={user} />}</Loaded>
        </Tabs>
      </DetailsDialog>
      {dialogs.action && <MemberAction actor={dialogs.action} />}
      {dialogs.access && <ManageAccess actor={dialogs.access} />}
      {dialogs.toggleActive && <ToggleActive actor={dialogs.toggleActive} />}
      {dialogs.mailLink && <MailLink actor={dialogs.mailLink} />}
      {dialogs.copyLink && <CopyLink actor={dialogs.copyLink} />}
    </>
  );
}
