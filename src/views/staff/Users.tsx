import { Stack } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { User } from '../../contract/users';
import { fullName } from '../../domain/text';
import { staffUsers, userCategories } from '../../machines/staff/users';
import { useSnapshot, type ViewOf } from '../kit/actors';
import { Actions } from '../kit/Card';
import { DataTable } from '../kit/DataTable';
import { detailsColumn } from '../kit/detailsColumn';
import { List, ListFilters, Total } from '../kit/List';
import { OpenButton } from '../kit/OpenButton';
import { Page } from '../kit/Page';
import { Tabs } from '../kit/Tabs';
import { useScreen } from '../kit/useScreen';
import { ROLE_LABELS, USER_COLUMNS } from '../records/people';
import { AddUser } from './AddUser';
import { DownloadLinks } from './UserActions';
import { UserDetails } from './UserDetails';

const SORTS = { firstName: 'Name', emailAddress: 'Email', phoneNumber: 'Phone', username: 'Username' };

export default function Users({ actor }: ViewOf<typeof staffUsers>): ReactNode {
  const { env, parts, dialogs } = useScreen(actor);
  const { role: shown } = useSnapshot(parts.list).context.request;
  const category = userCategories(env).find((role) => role === shown) ?? 'member';
  const details = detailsColumn<User>(fullName, (user) => actor.send(staffUsers.open('details', user)));
  const add = (
    <Actions>
      <OpenButton quiet bg="bg" screen={actor} opens={staffUsers.open('links', {})}>
        Password Links
      </OpenButton>
      <OpenButton screen={actor} opens={staffUsers.open('add', category)}>
        <Plus /> Add User
      </OpenButton>
    </Actions>
  );
  return (
    <Page title="Users" subtitle={<Total actor={parts.list} />} action={add}>
      <Tabs
        label="Category"
        tabs={userCategories(env).map((role) => ({ value: role, label: ROLE_LABELS[role] }))}
        value={category}
        onChange={(role) => parts.list.send({ type: 'filter.change', filters: { role } })}
      >
        <Stack gap="4">
          <ListFilters actor={parts.list} placeholder="Name or email" sorts={SORTS} />
          <List actor={parts.list} empty="No users found for this category.">
            {(rows) => <DataTable label="Users" columns={[...USER_COLUMNS, details]} rows={rows} />}
          </List>
        </Stack>
      </Tabs>
      {dialogs.add && <AddUser actor={dialogs.add} />}
      {dialogs.details && <UserDetails actor={dialogs.details} />}
      {dialogs.links && <DownloadLinks actor={dialogs.links} />}
    </Page>
  );
}
