import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { User } from '../../contract/users';
import { formatInstant } from '../../domain/days';
import { fullName } from '../../domain/text';
import { staffApproval, type verifyEmail } from '../../machines/staff/approval';
import { useSnapshot, type ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { Facts } from '../kit/Facts';
import { FormDialog } from '../kit/FormDialog';
import { Empty, Loaded } from '../kit/Loaded';
import { Page } from '../kit/Page';
import { Person } from '../kit/Person';
import { useForm } from '../kit/useForm';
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

export default function Approval({ actor }: ViewOf<typeof staffApproval>): ReactNode {
  const { parts, dialogs } = useSnapshot(actor).context;
  const columns: Column<User>[] = [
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
      <Loaded actor={parts.users}>
        {(users) =>
          users.length > 0 ? (
            <DataTable label="Users awaiting approval" columns={columns} rows={users} />
          ) : (
            <Empty text="No users are currently awaiting approval." />
          )
        }
      </Loaded>
      {dialogs.verify && <VerifyEmail actor={dialogs.verify} />}
    </Page>
  );
}
