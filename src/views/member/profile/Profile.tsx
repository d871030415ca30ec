import { Stack } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Member } from '../../../contract/members';
import { formatDay } from '../../../domain/days';
import { memberProfile } from '../../../machines/member/profile';
import { ChangePassword } from '../../ChangePassword';
import { useViewer, type ViewOf } from '../../kit/actors';
import { Actions } from '../../kit/Card';
import { Facts } from '../../kit/Facts';
import { Loaded } from '../../kit/Loaded';
import { Notice } from '../../kit/Notice';
import { OpenButton } from '../../kit/OpenButton';
import { CARD, Page } from '../../kit/Page';
import { Person } from '../../kit/Person';
import { Tabs } from '../../kit/Tabs';
import { useScreen } from '../../kit/useScreen';
import { Nominees, NomineesForm } from '../../leaving/Nominees';
import { MemberAction } from '../../MemberAction';
import { contactFacts, MemberStatus } from '../../records/people';
import { AccountInfo, NextOfKin, workFacts } from '../../records/profile';
import { SecurityButton } from '../../security/SecurityButton';
import { MemberButton } from '../MemberButton';
import { ProfileForm } from './ProfileForm';

function Personal({ member }: { member: Member }): ReactNode {
  const names = { 'First Name': member.firstName, 'Last Name': member.lastName, Username: useViewer().user.username };
  const standing = { Joined: formatDay(member.joinDate), Status: <MemberStatus member={member} /> };
  return <Facts facts={{ ...names, ...contactFacts(member), ...workFacts(member), ...standing }} />;
}

const SHOWN = { Personal, 'Next of Kin': NextOfKin, Account: AccountInfo };

export default function Profile({ actor }: ViewOf<typeof memberProfile>): ReactNode {
  const { env, parts, dialogs, tab, tabbing } = useScreen(actor);
  const Shown = SHOWN[tab];

  const actionsFor = (member: Member): ReactNode => (
    <Actions>
      <MemberButton screen={actor} opens={() => memberProfile.open('edit', { member })}>
        <Pencil /> Edit Profile
      </MemberButton>
      <OpenButton quiet screen={actor} opens={memberProfile.open('password', {})}>
        Change Password
      </OpenButton>
      <SecurityButton env={env} />
      <OpenButton
        quiet
        colorPalette="red"
        screen={actor}
        opens={memberProfile.open('closure', { member, action: 'requestClosure' })}
      >
        Request Account Closure
      </OpenButton>
    </Actions>
  );

  const cardOf = (member: Member): ReactNode => (
    <Stack {...CARD} maxW="2xl" gap="3">
      <Person person={member} detail={member.membershipCode} size="16" />
      {member.suspended && (
        <Notice tone="warning">Your account is currently suspended. Please contact an administrator.</Notice>
      )}
      <Tabs label="Profile" {...tabbing}>
        {dialogs.edit ? (
          <ProfileForm actor={dialogs.edit} tab={tab} onTab={tabbing.onChange} />
        ) : (
          <Stack gap="3">
            <Shown member={member} />
            {tab === 'Next of Kin' && <Nominees screen={actor} member={member} />}
          </Stack>
        )}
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
      {dialogs.nominees && <NomineesForm actor={dialogs.nominees} />}
      {dialogs.password && <ChangePassword actor={dialogs.password} />}
      {dialogs.closure && <MemberAction actor={dialogs.closure} />}
    </Page>
  );
}
