import type { ReactNode } from 'react';
import { LIMITS } from '../domain/limits';
import type { changePassword } from '../machines/changePassword';
import type { ViewOf } from './kit/actors';
import { PasswordField } from './kit/Field';
import { FormDialog } from './kit/FormDialog';
import { useForm } from './kit/useForm';

export function ChangePassword({ actor }: ViewOf<typeof changePassword>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog form={form} title="Change Password" submit="Change Password">
      <PasswordField label="Current Password" autoComplete="current-password" {...form.field('currentPassword')} />
      <PasswordField
        label="New Password"
        hint={`At least ${LIMITS.shortestPassword} characters.`}
        autoComplete="new-password"
        {...form.field('newPassword')}
      />
      <PasswordField label="Confirm Password" autoComplete="new-password" {...form.field('confirmPassword')} />
    </FormDialog>
  );
}
