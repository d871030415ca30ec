import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { renewRecoveryCodes, setUpFactor, turnOffFactor } from '../../machines/security/secondFactor';
import { CurrentPassword } from '../ChangePassword';
import type { ViewOf } from '../kit/actors';
import { CopyField } from '../kit/CopyField';
import { TextField } from '../kit/Field';
import { FormDialog } from '../kit/FormDialog';
import { QuietButton } from '../kit/QuietButton';
import { useForm } from '../kit/useForm';
import { QrCode } from './QrCode';
import { RecoveryCodes } from './RecoveryCodes';

export function SetUpFactor({ actor }: ViewOf<typeof setUpFactor>): ReactNode {
  const form = useForm(actor);
  const { subject, data, result } = form.snapshot.context;
  if (result) return <RecoveryCodes codes={result} onClose={() => form.send({ type: 'dismiss' })} />;
  return (
    <FormDialog
      form={form}
      title={subject.enabled ? 'Move to a New Phone' : 'Set Up a Second Factor'}
      subtitle="Your other devices will be signed out."
      submit={subject.enabled ? 'Move' : 'Turn On'}
    >
      <Text>Scan this with an authenticator app, such as Google Authenticator, or give the app the key.</Text>
      {data && (
        <>
          <Stack align="center" gap="1">
            <QrCode text={data.uri} label="QR code of the key" />
            <QuietButton asChild hideFrom="lg">
              <a href={data.uri}>Open the App on This Phone</a>
            </QuietButton>
          </Stack>
          <CopyField label="Key" value={data.secret} />
        </>
      )}
      <TextField
        label="Code"
        hint="The six digits that the app then shows."
        inputMode="numeric"
        autoComplete="one-time-code"
        {...form.field('code')}
      />
      <CurrentPassword {...form.field('currentPassword')} />
    </FormDialog>
  );
}

export function RenewRecoveryCodes({ actor }: ViewOf<typeof renewRecoveryCodes>): ReactNode {
  const form = useForm(actor);
  const { result } = form.snapshot.context;
  if (result) return <RecoveryCodes codes={result} onClose={() => form.send({ type: 'dismiss' })} />;
  return (
    <FormDialog form={form} title="New Recovery Codes" submit="Make New Codes">
      <Text>Your present recovery codes will stop working.</Text>
      <CurrentPassword {...form.field('currentPassword')} />
    </FormDialog>
  );
}

export function TurnOffFactor({ actor }: ViewOf<typeof turnOffFactor>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog form={form} title="Turn Off Second Factor" submit="Turn Off" grave>
      <Text>Your password alone will then be enough to sign in.</Text>
      <CurrentPassword {...form.field('currentPassword')} />
    </FormDialog>
  );
}
