import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { User } from '../../contract/users';
import { formatInstant } from '../../domain/days';
import { fullName, listSome, plural } from '../../domain/text';
import { staffApproval, type verifyEmail, type verifyMany } from '../../machines/staff/approval';
import type { ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { Facts } from '../kit/Facts';
import { FormDialog } from '../kit/FormDialog';
import { List } from '../kit/List';
import { Page } from '../kit/Page';
import { Person } from '../kit/Person';
import { BulkBar, selectColumn } from '../kit/Selection';
import { useForm } from '../kit/useForm';
import { useScreen } from '../kit/useScreen';
import { CONTACT_COLUMN, contactFacts, roleNames } from '../records/people';

function VerifyEmail({ actor }: ViewOf<typeof verifyEmail>): ReactNode {
  const form = useForm(actor);
  const user = form.snapshot.context.subject;
  return (
    <FormDialog form={form} title="Verify Email" subtitle={fullName(user)} submit="Verify Email">
      <Facts facts={{ Username: user.username, ...contactFacts(user) }} />
      {user.members.length > 0 && (
        <Text color="fg.muted">This also approves the membership, so that they can pay in.</Text>
      )}
    </FormDialog>
  );
}

function VerifyMany({ actor }: ViewOf<typeof verifyMany>): ReactNode {
  const form = useForm(actor);
  const users = form.snapshot.context.subject;
  return (
    <FormDialog form={form} title={`Verify ${plural(users.length, 'User')}`} submit="Verify">
      <Text>This verifies {listSome(users.map(fullName), 10)}, and approves their memberships.</Text>
    </FormDialog>
  );
}

export default function Approval({ actor }: ViewOf<typeof staffApproval>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const columns: Column<User>[] = [
    selectColumn(parts.users, fullName),
    { header: 'Name', kind: 'title', cell: (user) => <Person person={user} detail={user.username} /> },
    CONTACT_COLUMN,
    { header: 'Role', cell: roleNames },
    { header: 'Registered', cell: (user) => formatInstant(user.createdAt) },
    {
      header: 'Action',
      kind: 'actions',
      cell: (user) => (
        <Button
          size="sm"
          variant="surface"
          aria-label={`Verify Email of ${fullName(user)}`}
          onClick={() => actor.send(staffApproval.open('verify', user))}
        >
          Verify Email
        </Button>
      ),
    },
  ];
  return (
    <Page title="User Approval" subtitle="People who have been added, and whose email no officer has verified yet.">
      <BulkBar actor={parts.users}>
        {(users) => (
          <Button
            size="sm"
            variant="surface"
            disabled={users.length === 0}
            onClick={() => actor.send(staffApproval.open('verifyMany', users))}
          >
            Verify ({users.length})
          </Button>
        )}
      </BulkBar>
      <List actor={parts.users} empty="No users are currently awaiting approval.">
        {(users) => <DataTable label="Users awaiting approval" columns={columns} rows={users} />}
      </List>
      {dialogs.verifyMany && <VerifyMany actor={dialogs.verifyMany} />}
      {dialogs.verify && <VerifyEmail actor={dialogs.verify} />}
    </Page>
  );
}
