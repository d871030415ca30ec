import type { ReactNode } from 'react';
import type { Member } from '../../contract/members';
import { fullName } from '../../domain/text';
import { offersRegister, staffMembers } from '../../machines/staff/members';
import type { ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { detailsColumn } from '../kit/detailsColumn';
import { DownloadButton } from '../kit/DownloadButton';
import { List, ListFilters, Total } from '../kit/List';
import { Money } from '../kit/Money';
import { Page } from '../kit/Page';
import { Person, TwoLines } from '../kit/Person';
import { useScreen } from '../kit/useScreen';
import { CONTACT_COLUMN, MemberStatus } from '../records/people';
import { MemberDetails } from './MemberDetails';

const SORTS = { firstName: 'Name', membershipCode: 'Membership ID', emailAddress: 'Email' };
const STATUSES = {
  '': 'All',
  ACTIVE: 'Active',
  PENDING: 'Pending Approval',
  MANDATE_PENDING: 'Mandate Waiting',
  REQUESTED: 'Close or Reopen',
  SUSPENDED: 'Suspended',
  CLOSED: 'Closed',
};

const COLUMNS: Column<Member>[] = [
  { header: 'Name', kind: 'title', cell: (member) => <Person person={member} /> },
  {
    header: 'Membership ID',
    cell: (member) => (
      <TwoLines first={member.membershipCode} second={member.staffNumber && `Staff no. ${member.staffNumber}`} />
    ),
  },
  CONTACT_COLUMN,
  { header: 'Cleared Balance', kind: 'amount', cell: (member) => <Money naira={member.clearedBalance} /> },
  {
    header: 'Status',
    cell: (member) => (
      <TwoLines
        first={<MemberStatus member={member} />}
        second={member.mandates.some(({ status }) => status === 'PENDING') && 'Mandate waiting'}
      />
    ),
  },
];

export default function Members({ actor }: ViewOf<typeof staffMembers>): ReactNode {
  const { env, parts, dialogs } = useScreen(actor);
  const details = detailsColumn<Member>(fullName, (member) => actor.send(staffMembers.open('details', member)));
  return (
    <Page
      title="All Members"
      subtitle={<Total actor={parts.list} />}
      action={
        offersRegister(env) && (
          <DownloadButton actor={parts.register} values={{}}>
            Download Register
          </DownloadButton>
        )
      }
    >
      <ListFilters actor={parts.list} placeholder="Name, code or email" sorts={SORTS} statuses={STATUSES} />
      <List actor={parts.list} empty="No members found.">
        {(rows) => <DataTable label="Members" columns={[...COLUMNS, details]} rows={rows} />}
      </List>
      {dialogs.details && <MemberDetails actor={dialogs.details} />}
    </Page>
  );
}
