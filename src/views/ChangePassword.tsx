import type { ReactNode } from 'react';
import type { changePassword } from '../machines/changePassword';
import type { ViewOf } from './kit/actors';
import { PasswordField, type Bound } from './kit/Field';
import { FormDialog } from './kit/FormDialog';
import { NewPasswordFields } from './kit/NewPasswordFields';
import { useForm } from './kit/useForm';

export function CurrentPassword(field: Bound): ReactNode {
  return <PasswordField label="Current Password" autoComplete="current-password" {...field} />;
}

export function ChangePassword({ actor }: ViewOf<typeof changePassword>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog form={form} title="Change Password" submit="Change Password">
      <CurrentPassword {...form.field('currentPassword')} />
      <NewPasswordFields field={form.field} />
    </FormDialog>
  );
}
