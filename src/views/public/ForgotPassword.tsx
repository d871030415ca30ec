import type { ReactNode } from 'react';
import type { forgotPassword } from '../../machines/public/forgotPassword';
import type { ViewOf } from '../kit/actors';
import { TextField } from '../kit/Field';
import { Form } from '../kit/Form';
import { Notice } from '../kit/Notice';
import { useForm } from '../kit/useForm';
import { AuthCard, BackToLogin } from './AuthCard';

export default function ForgotPassword({ actor }: ViewOf<typeof forgotPassword>): ReactNode {
  const form = useForm(actor);
  return (
    <AuthCard title="Forgot Password?" text="No worries, we'll send you reset instructions.">
      {form.snapshot.matches('submitted') ? (
        <Notice tone="success">If an account with that email exists, a password reset link has been sent.</Notice>
      ) : (
        <Form form={form} submit="Send Reset Link">
          <TextField
            label="Email Address"
            type="email"
            placeholder="Enter your email"
            hint="If you have no e-mail address, ask an officer of your cooperative for a password link."
            autoComplete="email"
            required
            {...form.field('identifier')}
          />
        </Form>
      )}
      <BackToLogin />
    </AuthCard>
  );
}
