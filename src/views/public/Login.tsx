import { Button, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { login } from '../../machines/public/login';
import { useNavigate, useSnapshot, type ViewOf } from '../kit/actors';
import { PasswordField, TextField, VERBATIM } from '../kit/Field';
import { Form } from '../kit/Form';
import { takeFocus } from '../kit/Notice';
import { useForm } from '../kit/useForm';
import { AuthCard } from './AuthCard';

function Password({ actor }: ViewOf<typeof login>): ReactNode {
  const form = useForm(actor);
  const navigate = useNavigate();
  return (
    <AuthCard title="Login" text="Welcome back! Please enter your details.">
      <Form form={form} submit="Sign In">
        <TextField label="Username" autoComplete="username" required {...VERBATIM} {...form.field('uniqueParameter')} />
        <PasswordField label="Password" autoComplete="current-password" required {...form.field('password')} />
      </Form>
      <Button variant="ghost" onClick={() => navigate('forgot-password')}>
        Forgot password?
      </Button>
    </AuthCard>
  );
}

const CODES = {
  appCode: {
    text: 'Enter the six digits that your authenticator app shows.',
    field: { label: 'Code', inputMode: 'numeric' },
    other: { type: 'useRecoveryCode', label: 'Use a Recovery Code' },
  },
  recoveryCode: {
    text: 'Enter one of the recovery codes that you saved. If you have none, ask your cooperative for help.',
    field: { label: 'Recovery Code' },
    other: { type: 'useAppCode', label: 'Use the App' },
  },
} as const;

function Code({ actor, step }: ViewOf<typeof login> & { step: keyof typeof CODES }): ReactNode {
  const form = useForm(actor);
  const { text, field, other } = CODES[step];
  return (
    <AuthCard title="Second Factor" text={text}>
      <Form form={form} submit="Verify">
        <TextField
          ref={takeFocus}
          autoComplete="one-time-code"
          {...VERBATIM}
          {...field}
          {...form.field('secondFactorCode')}
        />
      </Form>
      <Stack gap="1">
        <Button variant="ghost" disabled={form.writing} onClick={() => actor.send({ type: other.type })}>
          {other.label}
        </Button>
        <Button variant="ghost" disabled={form.writing} onClick={() => actor.send({ type: 'startAgain' })}>
          Back to Login
        </Button>
      </Stack>
    </AuthCard>
  );
}

export default function Login({ actor }: ViewOf<typeof login>): ReactNode {
  const snapshot = useSnapshot(actor);
  const step = (['appCode', 'recoveryCode'] as const).find((each) => snapshot.matches(each));
  return step ? <Code key={step} actor={actor} step={step} /> : <Password actor={actor} />;
}
