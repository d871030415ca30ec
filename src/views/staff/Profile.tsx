import { Button, Stack } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { staffProfile, type staffProfileForm } from '../../machines/staff/profile';
import { ChangePassword } from '../ChangePassword';
import { useViewer, type ViewOf } from '../kit/actors';
import { Attachment } from '../kit/Attachment';
import { Actions } from '../kit/Card';
import { EditForm } from '../kit/EditForm';
import { Facts } from '../kit/Facts';
import { TextField } from '../kit/Field';
import { OpenButton } from '../kit/OpenButton';
import { CARD, Page } from '../kit/Page';
import { Person } from '../kit/Person';
import { useForm } from '../kit/useForm';
import { useScreen } from '../kit/useScreen';
import { contactFacts, roleNames } from '../records/people';
import { SecurityButton } from '../security/SecurityButton';

function Edit({ actor }: ViewOf<typeof staffProfileForm>): ReactNode {
  const form = useForm(actor);
  return (
    <EditForm form={form}>
      <TextField label="First Name" {...form.field('firstName')} />
      <TextField label="Last Name" {...form.field('lastName')} />
      <TextField label="Phone Number" type="tel" {...form.field('phoneNumber')} />
      <Attachment actor={actor} label="Profile Picture" picture />
    </EditForm>
  );
}

export default function Profile({ actor }: ViewOf<typeof staffProfile>): ReactNode {
  const { env, dialogs } = useScreen(actor);
  const { user } = useViewer();
  return (
    <Page title="My Profile">
      <Stack {...CARD} maxW="xl" gap="4">
        <Person person={user} detail={user.username} size="16" />
        {dialogs.edit ? (
          <Edit actor={dialogs.edit} />
        ) : (
          <>
            <Facts facts={{ Roles: roleNames(user), ...contactFacts(user) }} />
            <Actions>
              <Button onClick={() => actor.send(staffProfile.open('edit', user))}>
                <Pencil /> Edit Profile
              </Button>
              <OpenButton quiet screen={actor} opens={staffProfile.open('password', {})}>
                Change Password
              </OpenButton>
              <SecurityButton env={env} />
            </Actions>
          </>
        )}
      </Stack>
      {dialogs.password && <ChangePassword actor={dialogs.password} />}
    </Page>
  );
}
