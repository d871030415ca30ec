import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDay } from '../domain/days';
import { useViewer } from './kit/actors';
import { Facts } from './kit/Facts';
import { CARD, Page } from './kit/Page';
import { Person } from './kit/Person';
import { contactFacts, roleNames } from './records/people';

export default function Profile(): ReactNode {
  const { user, member, area } = useViewer();
  const profile = area === 'member' ? member : null;
  return (
    <Page title="My Profile">
      <Stack {...CARD} maxW="xl">
        <Person person={profile ?? user} detail={profile?.membershipCode ?? roleNames(user)} />
        <Facts
          facts={{
            Username: user.username,
            ...contactFacts(profile ?? user),
            Joined: profile ? formatDay(profile.joinDate) : false,
          }}
        />
      </Stack>
    </Page>
  );
}
