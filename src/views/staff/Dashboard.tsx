import { Button, Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Contribution } from '../../contract/contributions';
import { can } from '../../domain/permissions';
import type { staffDashboard } from '../../machines/staff/dashboard';
import { useNavigate, useSnapshot, useViewer, type ViewOf } from '../kit/actors';
import { Banner } from '../kit/Banner';
import { DataTable, type Column } from '../kit/DataTable';
import { Empty, Loaded } from '../kit/Loaded';
import { Money } from '../kit/Money';
import { Page, Section } from '../kit/Page';
import { Breakdown, DATE_COLUMN, STATUS_COLUMN, typeOf } from '../records/contributions';
import { payerOf, Reference } from '../records/requests';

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

export default function Dashboard({ actor }: ViewOf<typeof staffDashboard>): ReactNode {
  const { recentContributions, ...banners } = useSnapshot(actor).context.parts;
  const { user } = useViewer();
  const navigate = useNavigate();
  const seeAll = (
    <Button size="sm" variant="ghost" onClick={() => navigate('contributions')}>
      See All
    </Button>
  );
  return (
    <Page title="Dashboard Overview" subtitle={`Welcome back, ${user.firstName}.`}>
      <Grid templateColumns={{ lg: 'repeat(2, 1fr)' }} gap="2" _empty={{ display: 'none' }}>
        {Object.entries(banners).map(([name, banner]) => (
          <Banner key={name} actor={banner} />
        ))}
      </Grid>
      {can(user, 'contributions:view') && (
        <Section title="Recent Contributions" action={seeAll}>
          <Loaded actor={recentContributions}>
            {(rows) =>
              rows.length > 0 ? (
                <DataTable label="Recent contributions" columns={COLUMNS} rows={rows} />
              ) : (
                <Empty text="No contributions found." />
              )
            }
          </Loaded>
        </Section>
      )}
    </Page>
  );
}
