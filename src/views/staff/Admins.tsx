import type { ReactNode } from 'react';
import type { User } from '../../contract/users';
import { fullName } from '../../domain/text';
import { showsCategory, staffAdmins } from '../../machines/staff/admins';
import { useSnapshot, type ViewOf } from '../kit/actors';
import { DataTable } from '../kit/DataTable';
import { detailsColumn } from '../kit/detailsColumn';
import { List } from '../kit/List';
import { Page } from '../kit/Page';
import { Tabs } from '../kit/Tabs';
import { useScreen } from '../kit/useScreen';
import { USER_COLUMNS } from '../records/people';
import { UserDetails } from './UserDetails';

const TABS = [
  { value: 'staff', label: 'All' },
  { value: 'admin', label: 'Admins' },
  { value: 'secretary', label: 'Secretaries' },
  { value: 'superadmin', label: 'Super Admins' },
  { value: 'auditor', label: 'Auditors' },
] as const;

export default function Admins({ actor }: ViewOf<typeof staffAdmins>): ReactNode {
  const { env, parts, dialogs } = useScreen(actor);
  const { role } = useSnapshot(parts.list).context.request;
  const details = detailsColumn<User>(fullName, (each) => actor.send(staffAdmins.open('details', each)));
  return (
    <Page title="Administrator Accounts">
      <Tabs
        label="Category"
        tabs={TABS.filter(({ value }) => showsCategory(env, value))}
        value={role}
        onChange={(next) => parts.list.send({ type: 'filter.change', filters: { role: next } })}
      >
        <List actor={parts.list} empty="No administrators found for this category.">
          {(rows) => <DataTable label="Administrators" columns={[...USER_COLUMNS, details]} rows={rows} />}
        </List>
      </Tabs>
      {dialogs.details && <UserDetails actor={dialogs.details} />}
    </Page>
  );
}
