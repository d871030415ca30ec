import { Button, Stack } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Member } from '../../../contract/members';
import { formatDay } from '../../../domain/days';
import { memberStatusLabel } from '../../../domain/members';
import { memberProfile, PROFILE_TABS } from '../../../machines/member/profile';
import { actionsOpenTo } from '../../../machines/memberAction';
import { portalCanAct } from '../../../machines/viewer';
import { ChangePassword } from '../../ChangePassword';
import { useSnapshot, useViewer, type ViewOf } from '../../kit/actors';
import { Actions } from '../../kit/Card';
import { Facts } from '../../kit/Facts';
import { Loaded } from '../../kit/Loaded';
import { Notice } from '../../kit/Notice';
import { CARD, Page } from '../../kit/Page';
import { Person } from '../../kit/Person';
import { QuietButton } from '../../kit/QuietButton';
import { StatusBadge } from '../../kit/StatusBadge';
import { Tabs, tabsNamed } from '../../kit/Tabs';
import { MemberAction } from '../../MemberAction';
import { contactFacts } from '../../records/people';
import { AccountInfo, NextOfKin } from '../../records/profile';
import { ProfileForm } from './ProfileForm';

function Personal({ member }: { member: Member }): ReactNode {
  const names = { 'First Name': member.firstName, 'Last Name': member.lastName, Username: useViewer().user.username };
  const standing = { Joined: formatDay(member.joinDate), Status: <StatusBadge status={memberStatusLabel(member)} /> };
  return <Facts facts={{ ...names, ...contactFacts(member), ...standing }} />;
}

const SHOWN = { Personal, 'Next of Kin': NextOfKin, Account: AccountInfo };

export default function Profile({ actor }: ViewOf<typeof memberProfile>): ReactNode {
  const { env, parts, dialogs, tab = 'Personal' } = useSnapshot(actor).context;
  const editable = portalCanAct(useViewer(), ['unapproved']);
  const select = (next: typeof tab): void => actor.send({ type: 'tab.select', tab: next });
  const Shown = SHOWN[tab];

  const actionsFor = (member: Member): ReactNode => (
    <Actions>
      <Button disabled={!editable} onClick={() => actor.send(memberProfile.open('edit', { member }))}>
        <Pencil /> Edit Profile
      </Button>
      {env.api.offers('password-change') && (
        <QuietButton onClick={() => actor.send(memberProfile.open('password', {}))}>Change Password</QuietButton>
      )}
      {env.api.offers('closure-preview') && actionsOpenTo(member).includes('requestClosure') && (
        <QuietButton
          colorPalette="red"
          onClick={() => actor.send(memberProfile.open('closure', { member, action: 'requestClosure' }))}
        >
          Request Account Closure
        </QuietButton>
      )}
    </Actions>
  );

  const cardOf = (member: Member): ReactNode => (
    <Stack {...CARD} maxW="2xl" gap="3">
      <Person person={member} detail={member.membershipCode} size="16" />
      {member.suspended && (
        <Notice tone="warning">Your account is currently suspended. Please contact an administrator.</Notice>
      )}
      <Tabs label="Profile" tabs={tabsNamed(PROFILE_TABS)} value={tab} onChange={select}>
        {dialogs.edit ? <ProfileForm actor={dialogs.edit} tab={tab} onTab={select} /> : <Shown member={member} />}
      </Tabs>
      {!dialogs.edit && actionsFor(member)}
    </Stack>
  );

  return (
    <Page title="My Profile">
      {/* A reload that fails must not take the form away. */}
      {dialogs.edit ? (
        cardOf(dialogs.edit.getSnapshot().context.subject.member)
      ) : (
        <Loaded actor={parts.profile}>{cardOf}</Loaded>
      )}
      {dialogs.password && <ChangePassword actor={dialogs.password} />}
      {dialogs.closure && <MemberAction actor={dialogs.closure} />}
    </Page>
  );
}
