import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { dashboardBanners, staffDashboard } from '../../../machines/staff/dashboard';
import { useSnapshot, useViewer, type ViewOf } from '../../kit/actors';
import { Banner } from '../../kit/Banner';
import { Notice } from '../../kit/Notice';
import { Page } from '../../kit/Page';
import { useScreen } from '../../kit/useScreen';
import { DeskPanel } from './DeskPanel';
import { Administrators, RecentActivities, RecentContributions } from './Panels';
import { SummaryCards } from './SummaryCards';

function Banners({ actor }: ViewOf<typeof dashboardBanners>): ReactNode {
  return (
    <Grid templateColumns={{ lg: 'repeat(2, 1fr)' }} gap="2" _empty={{ display: 'none' }}>
      {Object.entries(useScreen(actor).parts).map(([name, banner]) => (
        <Banner key={name} actor={banner} />
      ))}
    </Grid>
  );
}

/** One red banner for all that could not be loaded. */
function Failures({ actor }: ViewOf<typeof staffDashboard>): ReactNode {
  const { parts } = useScreen(actor);
  const failures = [
    useSnapshot(parts.usersCard),
    useSnapshot(parts.contributionsCard),
    useSnapshot(parts.loansCard),
    useSnapshot(parts.repaymentsCard),
    useSnapshot(parts.administrators),
    useSnapshot(parts.recentContributions),
    useSnapshot(parts.recentActivities),
    useSnapshot(parts.deskSummary),
  ].flatMap(({ context }) => context.failure ?? []);
  const sentences = [...failures.map(({ message }) => message), ...failures.flatMap(({ detail }) => detail ?? [])];
  if (failures.length === 0) return null;
  return (
    <Notice tone="error" action={{ label: 'Retry', onClick: () => actor.send({ type: 'reload' }) }}>
      {[...new Set(sentences)].join(' ')}
    </Notice>
  );
}

export default function Dashboard({ actor }: ViewOf<typeof staffDashboard>): ReactNode {
  const { parts } = useScreen(actor);
  const { user } = useViewer();
  return (
    <Page title="Dashboard Overview" subtitle={`Welcome back, ${user.firstName}.`}>
      <Failures actor={actor} />
      <Banners actor={parts.banners} />
      <DeskPanel actor={parts.deskSummary} />
      <SummaryCards actor={actor} />
      <Grid templateColumns={{ base: '100%', lg: 'repeat(2, minmax(0, 1fr))' }} gap="4" alignItems="start">
        <RecentActivities actor={parts.recentActivities} />
        <Administrators actor={parts.administrators} />
      </Grid>
      <RecentContributions actor={parts.recentContributions} />
    </Page>
  );
}
