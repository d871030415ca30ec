import { Button, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { User } from '../../contract/users';
import { formatInstant } from '../../domain/days';
import { besideLabel, membershipLabel, memberStatusLabel } from '../../domain/members';
import { fullName } from '../../domain/text';
import { isAlterable } from '../../machines/staff/manageAccess';
import { userDetails } from '../../machines/staff/users';
import { useNavigate, useSnapshot, type ViewOf } from '../kit/actors';
import { Actions, Card } from '../kit/Card';
import { DetailsDialog } from '../kit/DetailsDialog';
import { Facts } from '../kit/Facts';
import { Empty, Loaded } from '../kit/Loaded';
import { OpenButton } from '../kit/OpenButton';
import { Tabs } from '../kit/Tabs';
import { useScreen } from '../kit/useScreen';
import { MemberAction, MemberActions } from '../MemberAction';
import { balanceFacts, contactFacts, roleNames, UserStatus } from '../records/people';
import { ChangeMembersEmail, emailAction } from '../security/EmailDialogs';
import { ManageAccess } from './ManageAccess';
import { CopyLink, MailLink, ToggleActive } from './UserActions';

type Props = ViewOf<typeof userDetails> & { user: User };

function Personal({ actor, user }: Props): ReactNode {
  const names = { 'First Name': user.firstName, 'Last Name': user.lastName, Username: user.username };
  const button = (dialog: 'mailLink' | 'copyLink' | 'email' | 'toggleActive', label: string): ReactNode => (
    <OpenButton quiet size="sm" screen={actor} opens={userDetails.open(dialog, user)}>
      {label}
    </OpenButton>
  );
  return (
    <Stack gap="3">
      <Facts
        facts={{
          ...names,
          ...contactFacts(user),
          Registered: formatInstant(user.createdAt),
          Password: user.hasPassword === false && 'Not set yet',
          'Turned Down': user.turnedDownFor ?? false,
        }}
      />
      <Actions>
        {button('mailLink', 'Mail Password Link')}
        {button('copyLink', 'Copy Password Link')}
        {button('email', emailAction(user))}
        {button('toggleActive', user.active ? 'Deactivate' : 'Activate')}
      </Actions>
    </Stack>
  );
}

function Membership({ actor, user }: Props): ReactNode {
  if (user.members.length === 0) return <Empty text="No membership profiles found for this user." />;
  return (
    <Stack gap="3">
      {user.members.map((member) => (
        <Card
          key={member.id}
          title={member.membershipCode}
          status={membershipLabel(member)}
          beside={besideLabel(member, membershipLabel(member))}
          level="h3"
        >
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
        Status: <UserStatus user={user} />,
      }}
    />
  );
}

export function UserDetails({ actor }: ViewOf<typeof userDetails>): ReactNode {
  const { env, subject, parts, dialogs, tab, tabbing } = useScreen(actor);
  const loaded = useSnapshot(parts.user).context.data;
  const navigate = useNavigate();
  const isMember = subject.roles.some(({ name }) => name === 'member');
  const Standing = isMember ? Membership : RolesAndStatus;
  const Shown = tab === 'Personal' ? Personal : Standing;
  const actions = (
    <>
      {loaded && (
        <OpenButton quiet screen={actor} opens={userDetails.open('access', loaded)}>
          Manage Roles
        </OpenButton>
      )}
      {isAlterable(env, subject) && (
        <Button onClick={() => navigate('edit-user', { userId: subject.id })}>Edit Profile</Button>
      )}
    </>
  );
  return (
    <>
      <DetailsDialog actor={actor} title="User Details" subtitle={fullName(subject)} size="md" actions={actions}>
        <Tabs
          label="User details"
          {...tabbing}
          tabs={[
            { value: 'Personal', label: 'Personal' },
            { value: 'Standing', label: isMember ? 'Membership' : 'Roles & Status' },
          ]}
        >
          <Loaded actor={parts.user}>{(user) => <Shown actor={actor} user={user} />}</Loaded>
        </Tabs>
      </DetailsDialog>
      {dialogs.action && <MemberAction actor={dialogs.action} />}
      {dialogs.access && <ManageAccess actor={dialogs.access} />}
      {dialogs.toggleActive && <ToggleActive actor={dialogs.toggleActive} />}
      {dialogs.mailLink && <MailLink actor={dialogs.mailLink} />}
      {dialogs.copyLink && <CopyLink actor={dialogs.copyLink} />}
      {dialogs.email && <ChangeMembersEmail actor={dialogs.email} />}
    </>
  );
}
