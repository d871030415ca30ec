import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { User } from '../../contract/users';
import { fullName } from '../../domain/text';
import type { changeMembersEmail, changeOwnEmail } from '../../machines/security/email';
import { CurrentPassword } from '../ChangePassword';
import { useViewer, type ViewOf } from '../kit/actors';
import { TextField, VERBATIM } from '../kit/Field';
import { FormDialog } from '../kit/FormDialog';
import { useForm } from '../kit/useForm';

export const emailAction = ({ emailAddress }: User): string => `${emailAddress ? 'Change' : 'Add'} Email`;

const NEW_ADDRESS = {
  label: 'New Email Address',
  hint: 'A link is mailed there. Nothing changes until it is used, within 24 hours.',
  type: 'email',
  ...VERBATIM,
} as const;

export function ChangeOwnEmail({ actor }: ViewOf<typeof changeOwnEmail>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog form={form} title={emailAction(useViewer().user)} submit="Send Link">
      <TextField {...NEW_ADDRESS} autoComplete="email" {...form.field('emailAddress')} />
      <CurrentPassword {...form.field('currentPassword')} />
    </FormDialog>
  );
}

export function ChangeMembersEmail({ actor }: ViewOf<typeof changeMembersEmail>): ReactNode {
  const form = useForm(actor);
  const user = form.snapshot.context.subject;
  return (
    <FormDialog form={form} title={emailAction(user)} subtitle={fullName(user)} submit="Send Link">
      <Text>
        Whoever reads the new address can choose this member's password. This is recorded, and the member is told.
      </Text>
      <TextField {...NEW_ADDRESS} autoComplete="off" {...form.field('emailAddress')} />
    </FormDialog>
  );
}
