import { Box } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { editUser } from '../../machines/staff/editUser';
import { useNavigate, type ViewOf } from '../kit/actors';
import { TextField } from '../kit/Field';
import { Form } from '../kit/Form';
import { CARD, Page } from '../kit/Page';
import { QuietButton } from '../kit/QuietButton';
import { useForm } from '../kit/useForm';

export default function EditUser({ actor }: ViewOf<typeof editUser>): ReactNode {
  const form = useForm(actor);
  const navigate = useNavigate();
  const user = form.snapshot.context.data;
  const back = (
    <QuietButton onClick={() => navigate('users')}>
      <ArrowLeft /> Back to Users
    </QuietButton>
  );
  return (
    <Page title="Edit User Profile" subtitle={user?.username} action={back}>
      <Box {...CARD} maxW="xl">
        <Form form={form} submit="Save Changes">
          <TextField label="First Name" autoComplete="off" {...form.field('firstName')} />
          <TextField label="Last Name" autoComplete="off" {...form.field('lastName')} />
          <TextField label="Email Address" value={user?.emailAddress ?? ''} disabled />
          <TextField label="Phone Number" value={user?.phoneNumber ?? ''} disabled />
        </Form>
      </Box>
    </Page>
  );
}
