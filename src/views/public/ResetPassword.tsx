import type { ReactNode } from 'react';
import type { resetPassword } from '../../machines/public/resetPassword';
import type { ViewOf } from '../kit/actors';
import { TextField, VERBATIM } from '../kit/Field';
import { Form } from '../kit/Form';
import { NewPasswordFields } from '../kit/NewPasswordFields';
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
          <NewPasswordFields field={form.field} />
        </Form>
      )}
      <BackToLogin variant={submitted ? 'solid' : 'ghost'} />
    </AuthCard>
  );
}
