import { Grid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatInstant } from '../../domain/days';
import type { memberDashboard } from '../../machines/member/dashboard';
import { useApp, useSnapshot, useViewer, type ViewOf } from '../kit/actors';
import { Loaded } from '../kit/Loaded';
import { Notice } from '../kit/Notice';
import { Page } from '../kit/Page';
import { AccountStatus } from './dashboard/AccountStatus';
import { Balances } from './dashboard/Balances';
import { Dues } from './dashboard/Dues';
import { Recent } from './dashboard/Recent';

const GAP = { base: '3', md: '4' };

export default function Dashboard({ actor }: ViewOf<typeof memberDashboard>): ReactNode {
  const app = useApp();
  const viewer = useViewer();
  const { env, data } = useSnapshot(actor).context;
  const member = data?.member ?? viewer.member;
  if (!member) return null;
  const { keptAt } = data ?? viewer.user;
  return (
    <Page title={`Welcome, ${member.firstName}`} subtitle={`Membership Code: ${member.membershipCode}`}>
      <Stack gap={GAP}>
        {keptAt && (
          <Notice
            tone="info"
            title={`As of ${formatInstant(keptAt)}`}
            action={{ label: 'Retry', onClick: () => app.send({ type: 'reload' }) }}
          >
            The server could not be reached.
          </Notice>
        )}
        {/* Another server may send the user's profiles without their balances. */}
        {member.savingsBalance !== undefined && <Balances member={member} inWallets={data?.walletBalance} />}
        <Loaded actor={actor}>
          {(overview) => (
            <>
              <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }} gap={GAP}>
                <Dues env={env} overview={overview} />
                <Recent env={env} records={overview.recent} />
              </Grid>
              <AccountStatus member={overview.member} />
            </>
          )}
        </Loaded>
      </Stack>
    </Page>
  );
}
