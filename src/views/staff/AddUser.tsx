import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { LIMITS } from '../../domain/limits';
import type { addUser } from '../../machines/staff/users';
import type { ViewOf } from '../kit/actors';
import { Checkboxes } from '../kit/Checkbox';
import { PasswordField, TextField, VERBATIM } from '../kit/Field';
import { FormDialog } from '../kit/FormDialog';
import { useForm } from '../kit/useForm';
import { ROLE_LABELS } from '../records/people';

// These are someone else's details, so the officer's browser must not offer its own.
const OTHERS = { autoComplete: 'off' };

export function AddUser({ actor }: ViewOf<typeof addUser>): ReactNode {
  const form = useForm(actor);
  const { subject, data: roles = [], values, problems } = form.snapshot.context;
  return (
    <FormDialog form={form} title="Add User" subtitle={`Category: ${ROLE_LABELS[subject]}`} submit="Create User">
      <Grid templateColumns={{ sm: 'repeat(2, 1fr)' }} gap="4">
        <TextField label="First Name" {...OTHERS} {...form.field('firstName')} />
        <TextField label="Last Name" {...OTHERS} {...form.field('lastName')} />
        <TextField label="Username" {...OTHERS} {...VERBATIM} {...form.field('username')} />
        <TextField label="Phone Number" type="tel" {...OTHERS} {...form.field('phoneNumber')} />
      </Grid>
      <TextField label="Email Address" type="email" {...OTHERS} {...form.field('emailAddress')} />
      <PasswordField
        label="Password"
        hint={`At least ${LIMITS.shortestPassword} characters.`}
        autoComplete="new-password"
        {...form.field('password')}
      />
      {subject !== 'member' && (
        <Checkboxes
          label="Roles"
          options={roles.map((id) => ({ id, label: ROLE_LABELS[id] }))}
          chosen={values.roleNames}
          problem={problems.roleNames}
          onChange={(roleNames) => actor.send({ type: 'change', values: { roleNames } })}
        />
      )}
    </FormDialog>
  );
}
