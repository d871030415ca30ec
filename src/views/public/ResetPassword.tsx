import type { ReactNode } from 'react';
import { LIMITS } from '../../domain/limits';
import type { resetPassword } from '../../machines/public/resetPassword';
import type { ViewOf } from '../kit/actors';
import { PasswordField, TextField, VERBATIM } from '../kit/Field';
import { Form } from '../kit/Form';
import { Notice } from '../kit/Notice';
import { useForm } from '../kit/useForm';
import { AuthCard, BackToLogin } from './AuthCard';

export default function ResetPassword({ actor }: ViewOf<typeof resetPassword>): ReactNode {
  const form = useForm(actor);
  const submitted = form.snapshot.matches('submitted');
  return (
    <AuthCard title="Reset Password" text="Choose a new password for your account.">
      {submitted ? (
        <Notice tone="success">{form.snapshot.context.result}</Notice>
      ) : (
        <Form form={form} submit="Reset Password">
          <TextField label="Verification Code" autoComplete="off" {...VERBATIM} {...form.field('verificationCode')} />
          <TextField
            label="Email or Username"
            autoComplete="username"
            {...VERBATIM}
            {...form.field('uniqueParameter')}
          />
          <PasswordField
            label="New Password"
            hint={`At least ${LIMITS.shortestPassword} characters.`}
            autoComplete="new-password"
            {...form.field('newPassword')}
          />
          <PasswordField label="Confirm Password" autoComplete="new-password" {...form.field('confirmPassword')} />
        </Form>
      )}
      <BackToLogin variant={submitted ? 'solid' : 'ghost'} />
    </AuthCard>
  );
}
