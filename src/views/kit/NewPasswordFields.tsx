import type { ReactNode } from 'react';
import { LIMITS } from '../../domain/limits';
import { PasswordField, type Bound } from './Field';

export function NewPasswordFields({ field }: { field: (name: 'newPassword' | 'confirmPassword') => Bound }): ReactNode {
  return (
    <>
      <PasswordField
        label="New Password"
        hint={`At least ${LIMITS.shortestPassword} characters.`}
        autoComplete="new-password"
        {...field('newPassword')}
      />
      <PasswordField label="Confirm Password" autoComplete="new-password" {...field('confirmPassword')} />
    </>
  );
}
