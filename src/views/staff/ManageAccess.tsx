import type { ReactNode } from 'react';
import { fullName } from '../../domain/text';
import type { manageAccess } from '../../machines/staff/manageAccess';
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
  const { subject, data, values, problems } = form.snapshot.context;
  const problem = problems.roleIds ?? problems.permIds;
  const change = (changed: Partial<typeof values>): void => actor.send({ type: 'change', values: changed });
  const roles = data?.roles.map(({ id, name, grantable }) => ({
    id,
    label: ROLE_LABELS[name] ?? name,
    disabled: !grantable,
  }));
  const permissions = data?.permissions.map(({ id, name, description, grantable }) => ({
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
          <Checkboxes
            label="Granted beside those of the roles"
            options={permissions ?? []}
            chosen={values.permIds}
            onChange={(permIds) => change({ permIds })}
          />
        )}
      </Tabs>
      {problem && <Notice tone="error">{problem}</Notice>}
    </FormDialog>
  );
}
