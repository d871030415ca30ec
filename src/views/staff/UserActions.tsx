import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatInstant } from '../../domain/days';
import { fullName } from '../../domain/text';
import type {
  copyPasswordLink,
  downloadPasswordLinks,
  mailPasswordLink,
  toggleActive,
} from '../../machines/staff/userActions';
import type { ViewOf } from '../kit/actors';
import { CopyField } from '../kit/CopyField';
import { Dialog } from '../kit/Dialog';
import { FormDialog } from '../kit/FormDialog';
import { QuietButton } from '../kit/QuietButton';
import { useForm } from '../kit/useForm';

export function ToggleActive({ actor }: ViewOf<typeof toggleActive>): ReactNode {
  const form = useForm(actor);
  const user = form.snapshot.context.subject;
  const verb = user.active ? 'Deactivate' : 'Activate';
  return (
    <FormDialog form={form} title={`${verb} User`} subtitle={fullName(user)} submit={verb} grave={user.active}>
      <Text>
        {user.active
          ? 'They are signed out at once, and cannot sign in. Their money and records stay.'
          : 'They can sign in again.'}
        {user.turnedDownFor && ' They were turned down, and go back to awaiting approval.'}
      </Text>
    </FormDialog>
  );
}

export function MailLink({ actor }: ViewOf<typeof mailPasswordLink>): ReactNode {
  const form = useForm(actor);
  const user = form.snapshot.context.subject;
  return (
    <FormDialog form={form} title="Mail Password Link" subtitle={fullName(user)} submit="Send Link">
      <Text>A link for choosing a password goes to {user.emailAddress}.</Text>
    </FormDialog>
  );
}

const WHOEVER =
  'Whoever holds a link can set that password, so hand it only to the member. This is recorded, and the member is told.';

export function CopyLink({ actor }: ViewOf<typeof copyPasswordLink>): ReactNode {
  const form = useForm(actor);
  const { subject, result } = form.snapshot.context;
  const close = (): void => form.send({ type: 'dismiss' });
  if (form.snapshot.matches('showingResult') && result) {
    return (
      <Dialog
        title="Password Link"
        subtitle={fullName(subject)}
        onClose={close}
        footer={<QuietButton onClick={close}>Done</QuietButton>}
      >
        <CopyField label="Link" hint={`It works once, until ${formatInstant(result.expiresAt)}.`} value={result.link} />
      </Dialog>
    );
  }
  return (
    <FormDialog form={form} title="Copy Password Link" subtitle={fullName(subject)} submit="Make Link">
      <Text>{WHOEVER}</Text>
    </FormDialog>
  );
}

export function DownloadLinks({ actor }: ViewOf<typeof downloadPasswordLinks>): ReactNode {
  return (
    <FormDialog form={useForm(actor)} title="Password Links" submit="Download Sheet">
      <Text>The sheet has a link for each member who has no password yet.</Text>
      <Text>{WHOEVER}</Text>
    </FormDialog>
  );
}
