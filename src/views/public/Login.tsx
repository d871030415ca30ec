import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { login } from '../../machines/public/login';
import { useNavigate, type ViewOf } from '../kit/actors';
import { PasswordField, TextField, VERBATIM } from '../kit/Field';
import { Form } from '../kit/Form';
import { useForm } from '../kit/useForm';
import { AuthCard } from './AuthCard';

export default function Login({ actor }: ViewOf<typeof login>): ReactNode {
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
