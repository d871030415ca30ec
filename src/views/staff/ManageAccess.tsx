import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { fullName } from '../../domain/text';
import { permissionsOffered, willBeStaff, type manageAccess } from '../../machines/staff/manageAccess';
import type { ViewOf } from '../kit/actors';
import { Checkboxes } from '../kit/Checkbox';
import { FormDialog } from '../kit/FormDialog';
import { Notice } from '../kit/Notice';
import { Tabs, tabsNamed } from '../kit/Tabs';
import { useForm } from '../kit/useForm';
import { ROLE_LABELS } from '../records/people';

const TABS = tabsNamed(['Roles', 'Permissions'] as const);

export function ManageAccess({ actor }: ViewOf<typeof manageAccess>): ReactNode {
  const form = useForm(actor);
  const { context } = form.snapshot;
  const { subject, data, values, problems } = context;
  const problem = problems.roleIds ?? problems.permIds;
  const change = (changed: Partial<typeof values>): void => actor.send({ type: 'change', values: changed });
  const roles = data?.roles.map(({ id, name, grantable }) => ({
    id,
    label: ROLE_LABELS[name] ?? name,
    disabled: !grantable,
  }));
  const permissions = permissionsOffered(context).map(({ id, name, description, grantable }) => ({
    id,
    label: name,
    detail: description,
    disabled: !grantable,
  }));
  return (
    <FormDialog form={form} title="Manage Access" subtitle={fullName(subject)} submit="Save Changes">
      <Tabs label="Access" tabs={TABS} value={values.tab} onChange={(tab) => change({ tab })}>
        {values.tab === 'Roles' ? (
          <Checkboxes
            label="Roles held"
            options={roles ?? []}
            chosen={values.roleIds}
            onChange={(roleIds) => change({ roleIds })}
          />
        ) : (
          <Stack gap="3">
            {!willBeStaff(context) && (
              <Notice tone="info">Permissions are for staff. Choose a staff role first.</Notice>
            )}
            {willBeStaff(context) && permissions.length === 0 && (
              <Notice tone="info">The roles chosen already give every permission.</Notice>
            )}
            {permissions.length > 0 && (
              <Checkboxes
                label="Granted beside those of the roles"
                options={permissions}
                chosen={values.permIds}
                onChange={(permIds) => change({ permIds })}
              />
            )}
          </Stack>
        )}
      </Tabs>
      {problem && <Notice tone="error">{problem}</Notice>}
    </FormDialog>
  );
}
