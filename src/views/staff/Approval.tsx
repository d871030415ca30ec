import { Box, Button, Grid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { User } from '../../contract/users';
import { formatInstant } from '../../domain/days';
import { fullName } from '../../domain/text';
import { staffApproval } from '../../machines/staff/approval';
import type { ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { List, ListFilters } from '../kit/List';
import { OpenButton } from '../kit/OpenButton';
import { Page } from '../kit/Page';
import { BulkBar, selectColumn } from '../kit/Selection';
import { Tabs } from '../kit/Tabs';
import { useScreen } from '../kit/useScreen';
import { CONTACT_COLUMN, roleNames, USER_NAME_COLUMN } from '../records/people';
import { Reconsider, TurnDown, VerifyEmail, VerifyMany } from './ApprovalForms';

type Props = ViewOf<typeof staffApproval>;

function Awaiting({ actor }: Props): ReactNode {
  const { users: list } = useScreen(actor).parts;
  const columns: Column<User>[] = [
    selectColumn(list, fullName),
    USER_NAME_COLUMN,
    CONTACT_COLUMN,
    { header: 'Role', cell: roleNames },
    { header: 'Registered', cell: (user) => formatInstant(user.createdAt) },
    {
      header: 'Action',
      kind: 'actions',
      cell: (user) => (
        <Grid
          gap="2"
          gridAutoFlow={{ base: 'column', md: 'row', xl: 'column' }}
          gridAutoColumns={{ md: 'max-content' }}
          justifyContent={{ md: 'end' }}
        >
          <Button
            size="sm"
            variant="surface"
            aria-label={`Verify Email of ${fullName(user)}`}
            onClick={() => actor.send(staffApproval.open('verify', user))}
          >
            Verify Email
          </Button>
          <OpenButton screen={actor} opens={staffApproval.open('turnDown', user)} about={fullName(user)}>
            Turn Down
          </OpenButton>
        </Grid>
      ),
    },
  ];
  return (
    <Stack gap="4">
      <BulkBar actor={list}>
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
      <List actor={list} empty="No users are currently awaiting approval.">
        {(users) => <DataTable label="Users awaiting approval" columns={columns} rows={users} />}
      </List>
    </Stack>
  );
}

function TurnedDown({ actor }: Props): ReactNode {
  const { turnedDown: list } = useScreen(actor).parts;
  const columns: Column<User>[] = [
    USER_NAME_COLUMN,
    CONTACT_COLUMN,
    { header: 'Reason', cell: (user) => <Box overflowWrap="anywhere">{user.turnedDownFor}</Box> },
    {
      header: 'Action',
      kind: 'actions',
      cell: (user) => (
        <OpenButton screen={actor} opens={staffApproval.open('reconsider', user)} about={fullName(user)}>
          Reconsider
        </OpenButton>
      ),
    },
  ];
  return (
    <Stack gap="4">
      <ListFilters actor={list} placeholder="Name or email" />
      <List actor={list} empty="No applicants who were turned down.">
        {(users) => <DataTable label="Applicants turned down" columns={columns} rows={users} />}
      </List>
    </Stack>
  );
}

export default function Approval({ actor }: Props): ReactNode {
  const { dialogs, tab, tabbing } = useScreen(actor);
  const shown = tab === 'Turned Down' ? <TurnedDown actor={actor} /> : <Awaiting actor={actor} />;
  return (
    <Page
      title="User Approval"
      subtitle="Verifying an applicant approves their membership, so that they can pay in and borrow."
    >
      {tabbing.tabs.length > 1 ? (
        <Tabs label="Applicants" {...tabbing}>
          {shown}
        </Tabs>
      ) : (
        shown
      )}
      {dialogs.verifyMany && <VerifyMany actor={dialogs.verifyMany} />}
      {dialogs.verify && <VerifyEmail actor={dialogs.verify} />}
      {dialogs.turnDown && <TurnDown actor={dialogs.turnDown} />}
      {dialogs.reconsider && <Reconsider actor={dialogs.reconsider} />}
    </Page>
  );
}
