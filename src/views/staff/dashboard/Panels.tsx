import { Box, Button, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Contribution } from '../../../contract/contributions';
import type { Activity } from '../../../contract/dashboard';
import { formatInstant } from '../../../domain/days';
import type { PageName } from '../../../domain/pages';
import type { Resource } from '../../../machines/kit/resource';
import type { administrators, recentActivities, recentContributions } from '../../../machines/staff/overview';
import { useNavigate, useSnapshot, type ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { Empty, Skeletons } from '../../kit/Loaded';
import { Money } from '../../kit/Money';
import { Section } from '../../kit/Page';
import { Person } from '../../kit/Person';
import { StatusBadge } from '../../kit/StatusBadge';
import { Breakdown, DATE_COLUMN, STATUS_COLUMN, typeOf } from '../../records/contributions';
import { roleNames } from '../../records/people';
import { inWords, payerOf, Reference } from '../../records/requests';

interface Props<Row> extends ViewOf<Resource<Row[] | null>> {
  title: string;
  seeAll?: PageName;
  empty: string;
  children: (rows: Row[]) => ReactNode;
}

/** Its failure is told in the dashboard's one red banner. */
function Panel<Row>({ actor, title, seeAll, empty, children }: Props<Row>): ReactNode {
  const { data, failure } = useSnapshot(actor).context;
  const navigate = useNavigate();
  if (data === null) return null;
  const action = seeAll && (
    <Button size="sm" variant="ghost" my="-2" aria-label={`See All ${title}`} onClick={() => navigate(seeAll)}>
      See All
    </Button>
  );
  return (
    <Section title={title} action={action}>
      {failure && <Empty text="Not available." />}
      {!failure && !data && <Skeletons />}
      {data && (data.length > 0 ? children(data) : <Empty text={empty} />)}
    </Section>
  );
}

const LIST = { as: 'ul', layerStyle: 'card', px: '4', textStyle: 'sm', divideY: '1px' } as const;
const ITEM = { as: 'li', justify: 'space-between', gap: '3', py: '2.5' } as const;

export function Administrators({ actor }: ViewOf<typeof administrators>): ReactNode {
  return (
    <Panel
      actor={actor}
      title="Administrator Accounts"
      seeAll="admins"
      empty="No administrators found for this category."
    >
      {(users) => (
        <Box {...LIST}>
          {users.map((user) => (
            <HStack key={user.id} {...ITEM}>
              <Person person={user} detail={roleNames(user)} />
              <StatusBadge status={user.active ? 'Active' : 'Inactive'} />
            </HStack>
          ))}
        </Box>
      )}
    </Panel>
  );
}

const detailOf = ({ requestBy, kind, priority, requestedDate }: Activity): string =>
  [
    requestBy.closed && 'Closed member',
    kind && inWords(kind),
    priority && `${inWords(priority)} priority`,
    formatInstant(requestedDate),
  ]
    .filter(Boolean)
    .join(' · ');

function Amount({ activity: { amount, approvedAmount } }: { activity: Activity }): ReactNode {
  if (!amount) return null;
  const shown = approvedAmount ?? amount;
  return (
    <>
      <Money naira={shown} fontWeight="medium" />
      {shown < amount && (
        <Text textStyle="xs" color="fg.muted">
          of <Money naira={amount} />
        </Text>
      )}
    </>
  );
}

export function RecentActivities({ actor }: ViewOf<typeof recentActivities>): ReactNode {
  return (
    <Panel actor={actor} title="Recent Activities" empty="No recent activities found.">
      {(activities) => (
        <Box {...LIST}>
          {activities.map((activity) => (
            <HStack key={activity.id} {...ITEM}>
              <Person person={activity.requestBy} detail={detailOf(activity)} />
              <Stack flex="none" align="flex-end" gap="0.5">
                <Amount activity={activity} />
                <StatusBadge status={activity.requestStatus} />
              </Stack>
            </HStack>
          ))}
        </Box>
      )}
    </Panel>
  );
}

const COLUMNS: Column<Contribution>[] = [
  {
    header: 'Member',
    kind: 'title',
    cell: (record) => <Reference reference={payerOf(record)} detail={typeOf(record)} />,
  },
  { header: 'Total Amount', kind: 'amount', cell: (record) => <Money naira={record.amountContributed} /> },
  { header: 'Breakdown', kind: 'amount', cell: (record) => <Breakdown record={record} /> },
  DATE_COLUMN,
  STATUS_COLUMN,
];

export function RecentContributions({ actor }: ViewOf<typeof recentContributions>): ReactNode {
  return (
    <Panel actor={actor} title="Recent Contributions" seeAll="contributions" empty="No contributions found.">
      {(rows) => <DataTable label="Recent contributions" columns={COLUMNS} rows={rows} />}
    </Panel>
  );
}
