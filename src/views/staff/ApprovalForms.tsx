import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { fullName, listSome, plural } from '../../domain/text';
import type { reconsider, turnDown, verifyEmail, verifyMany } from '../../machines/staff/approval';
import type { ViewOf } from '../kit/actors';
import { Facts } from '../kit/Facts';
import { TextField } from '../kit/Field';
import { FormDialog } from '../kit/FormDialog';
import { useForm } from '../kit/useForm';
import { contactFacts, roleNames } from '../records/people';

const ADMITS = 'They can then pay in, borrow and withdraw.';
const NOT_CHECKED = 'Nothing is sent to test an address, so check that they are who they say.';

export function VerifyEmail({ actor }: ViewOf<typeof verifyEmail>): ReactNode {
  const form = useForm(actor);
  const user = form.snapshot.context.subject;
  return (
    <FormDialog form={form} title="Verify Email" subtitle={fullName(user)} submit="Verify Email">
      <Facts facts={{ Username: user.username, Role: roleNames(user), ...contactFacts(user) }} />
      <Text color="fg.muted">
        {user.members.length > 0
          ? `This also approves the membership. ${ADMITS}`
          : 'This records that you have checked this user. They have no membership to approve.'}{' '}
        {NOT_CHECKED}
      </Text>
    </FormDialog>
  );
}

export function VerifyMany({ actor }: ViewOf<typeof verifyMany>): ReactNode {
  const form = useForm(actor);
  const users = form.snapshot.context.subject;
  return (
    <FormDialog form={form} title={`Verify ${plural(users.length, 'User')}`} submit="Verify">
      <Text>This verifies {listSome(users.map(fullName), 10)}, and approves their memberships.</Text>
      <Text color="fg.muted">
        {ADMITS} {NOT_CHECKED}
      </Text>
    </FormDialog>
  );
}

export function TurnDown({ actor }: ViewOf<typeof turnDown>): ReactNode {
  const form = useForm(actor);
  const user = form.snapshot.context.subject;
  const hint = user.emailAddress
    ? `It is mailed to ${user.emailAddress}.`
    : 'They have no email, so tell them yourself.';
  return (
    <FormDialog
      form={form}
      title="Turn Down Applicant"
      subtitle={`${fullName(user)} · ${user.username}`}
      submit="Turn Down"
      grave
    >
      <Text>
        They are signed out and cannot sign in, and any mandate that they set is declined. You can reconsider them
        later, under Turned Down.
      </Text>
      <TextField label="Reason" hint={hint} autoComplete="off" {...form.field('reason')} />
    </FormDialog>
  );
}

export function Reconsider({ actor }: ViewOf<typeof reconsider>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog
      form={form}
      title="Reconsider Applicant"
      subtitle={fullName(form.snapshot.context.subject)}
      submit="Reconsider"
    >
      <Text>They can sign in again, and go back to awaiting approval. This does not verify them.</Text>
    </FormDialog>
  );
}
