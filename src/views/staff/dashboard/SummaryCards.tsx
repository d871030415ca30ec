import { Box, chakra, Grid, Skeleton } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatCompact, formatMoney, toKobo, type Naira } from '../../../domain/money';
import type { PageName } from '../../../domain/pages';
import type { Resource } from '../../../machines/kit/resource';
import type { staffDashboard } from '../../../machines/staff/dashboard';
import { useNavigate, useSnapshot, type ViewOf } from '../../kit/actors';
import { CARD } from '../../kit/Page';
import { useScreen } from '../../kit/useScreen';

interface Total {
  totalAmount: Naira;
  totalCount: number;
}

/** A headline, and the lines under it. */
type Figures = [string, ...(string | false | undefined)[]];

const exact = ({ totalAmount }: Total): string => formatMoney(toKobo(totalAmount));
const count = (figure: number): string => figure.toLocaleString('en-US');
const counted = (figure: number, noun: string): string => `${count(figure)} ${noun}${figure === 1 ? '' : 's'}`;

/** The exact figure stands under the compact one, so it needs no hover. */
const approved = (total: Total): Figures => [
  formatCompact(toKobo(total.totalAmount)),
  `${count(total.totalCount)} approved: ${exact(total)}`,
];
const line = (label: string, total: Total | undefined): string | undefined =>
  total && `${count(total.totalCount)} ${label}: ${exact(total)}`;

interface Props<Data> extends ViewOf<Resource<Data | null>> {
  title: string;
  page: PageName;
  figures: (data: Data) => Figures;
}

function SummaryCard<Data>({ actor, title, page, figures }: Props<Data>): ReactNode {
  const { data, failure } = useSnapshot(actor).context;
  const navigate = useNavigate();
  if (data === null) return null;
  if (data === undefined && !failure)
    return <Skeleton role="status" aria-label={`Loading ${title}`} h="32" borderRadius="l3" />;
  const [headline, ...lines] = data === undefined ? ['—', 'Not available'] : figures(data);
  return (
    <chakra.button
      {...CARD}
      display="grid"
      alignContent="start"
      textAlign="start"
      cursor="pointer"
      focusVisibleRing="outside"
      _hover={{ borderColor: 'green.600' }}
      onClick={() => navigate(page)}
    >
      <Box as="span" textStyle="sm" fontWeight="medium">
        {title}
      </Box>
      <Box as="span" my="1" textStyle="2xl" fontWeight="bold" letterSpacing="tight">
        {headline}
      </Box>
      {lines.map(
        (text) =>
          text && (
            <Box as="span" key={text} textStyle="xs" color="fg.muted">
              {text}
            </Box>
          ),
      )}
    </chakra.button>
  );
}

export function SummaryCards({ actor }: ViewOf<typeof staffDashboard>): ReactNode {
  const { parts } = useScreen(actor);
  return (
    <Grid templateColumns={{ sm: 'repeat(2, 1fr)', xl: 'repeat(4, 1fr)' }} gap={{ base: '3', md: '4' }}>
      <SummaryCard
        actor={parts.usersCard}
        title="User Summary"
        page="users"
        figures={({ userSummary, memberSummary }) => [
          counted(userSummary.totalUsers, 'user'),
          `${count(userSummary.totalActive)} active`,
          counted(memberSummary.totalMembers, 'member'),
        ]}
      />
      <SummaryCard
        actor={parts.contributionsCard}
        title="Contributions Summary"
        page="contributions"
        figures={(data) => [
          ...approved(data.approvedContributionSummary),
          line('pending', data.pendingContributionSummary),
        ]}
      />
      <SummaryCard
        actor={parts.loansCard}
        title="Loans Summary"
        page="loans"
        figures={(data) => [...approved(data.approvedLoanSummary), line('outstanding', data.outstandingLoanSummary)]}
      />
      <SummaryCard
        actor={parts.repaymentsCard}
        title="Repayments Summary"
        page="repayments"
        figures={(data) => [
          ...approved(data.approvedLoanRepaymentSummary),
          line('pending', data.pendingLoanRepaymentSummary),
        ]}
      />
    </Grid>
  );
}
