import { Button, Stack } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { User } from '../../contract/users';
import { can } from '../../domain/permissions';
import { fullName } from '../../domain/text';
import { staffUsers, userCategories } from '../../machines/staff/users';
import { useSnapshot, useViewer, type ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { detailsColumn } from '../kit/detailsColumn';
import { List, ListFilters, Total } from '../kit/List';
import { Page } from '../kit/Page';
import { Person } from '../kit/Person';
import { StatusBadge } from '../kit/StatusBadge';
import { Tabs } from '../kit/Tabs';
import { CONTACT_COLUMN, ROLE_LABELS, roleNames } from '../records/people';
import { AddUser } from './AddUser';
import { UserDetails } from './UserDetails';

const SORTS = { firstName: 'Name', emailAddress: 'Email', phoneNumber: 'Phone', username: 'Username' };

const COLUMNS: Column<User>[] = [
  { header: 'Name', kind: 'title', cell: (user) => <Person person={user} detail={user.username} /> },
  CONTACT_COLUMN,
  { header: 'Role', cell: roleNames },
  { header: 'Status', cell: (user) => <StatusBadge status={user.active ? 'Active' : 'Inactive'} /> },
];

export default function Users({ actor }: ViewOf<typeof staffUsers>): ReactNode {
  const { parts, dialogs } = useSnapshot(actor).context;
  const viewer = useViewer();
  const category = useSnapshot(parts.list).context.request.role ?? 'member';
  const details = detailsColumn<User>(fullName, (user) => actor.send(staffUsers.open('details', user)));
  const add = can(viewer.user, 'users:update') && (
    <Button onClick={() => actor.send(staffUsers.open('add', category))}>
      <Plus /> Add User
    </Button>
  );
  return (
    <Page title="Users" subtitle={<Total actor={parts.list} />} action={add}>
      <Tabs
        label="Category"
        tabs={userCategories(viewer).map((role) => ({ value: role, label: ROLE_LABELS[role] }))}
        value={category}
        onChange={(role) => parts.list.send({ type: 'filter.change', filters: { role } })}
      >
        <Stack gap="4">
          <ListFilters actor={parts.list} placeholder="Name or email" sorts={SORTS} />
          <List actor={parts.list} empty="No users found for this category.">
            {(rows) => <DataTable label="Users" columns={[...COLUMNS, details]} rows={rows} />}
          </List>
        </Stack>
      </Tabs>
      {dialogs.add && <AddUser actor={dialogs.add} />}
      {dialogs.details && <UserDetails actor={dialogs.details} />}
    </Page>
  );
}
