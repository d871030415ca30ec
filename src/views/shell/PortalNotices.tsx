import { Button } from '@chakra-ui/react';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PortalBanners } from '../../machines/shell';
import { portalStanding } from '../../machines/viewer';
import { useNavigate, useSnapshot, useViewer } from '../kit/actors';
import { Banner } from '../kit/Banner';
import { Notice } from '../kit/Notice';

function useShownCount(banner: PortalBanners[keyof PortalBanners]): number {
  const snapshot = useSnapshot(banner);
  return snapshot.matches({ display: 'shown' }) ? snapshot.context.count : 0;
}

/** The banners' counts on one line, which leads to their full texts. */
function BannerLine({ banners }: { banners: PortalBanners }): ReactNode {
  const navigate = useNavigate();
  const counts = {
    overdue: useShownCount(banners.outstanding),
    'in review': useShownCount(banners.underReview),
    'to guarantee': useShownCount(banners.guarantee),
  };
  const line = Object.entries(counts)
    .flatMap(([words, count]) => (count > 0 ? `${count} ${words}` : []))
    .join(' · ');
  if (!line) return null;
  return (
    <Button
      variant="surface"
      colorPalette={counts.overdue > 0 ? 'yellow' : 'blue'}
      bg="colorPalette.50"
      color="colorPalette.900"
      justifyContent="space-between"
      gap="0"
      ps="3"
      pe="1.5"
      fontSize={{ base: 'xs', md: 'sm' }}
      fontWeight="medium"
      aria-label={`${line}. See the dashboard`}
      onClick={() => navigate('dashboard')}
    >
      {line} <ChevronRight />
    </Button>
  );
}

/** What a member is told above every page. A suspension replaces the page itself. */
export function PortalNotices({ banners, page }: { banners: PortalBanners; page: string }): ReactNode {
  const viewer = useViewer();
  switch (portalStanding(viewer)) {
    case 'active':
      return page === 'dashboard' ? (
        <>
          <Banner actor={banners.outstanding} />
          <Banner actor={banners.underReview} tone="info" />
          <Banner actor={banners.guarantee} tone="info" />
        </>
      ) : (
        <BannerLine banners={banners} />
      );
    case 'unapproved':
      return (
        <Notice tone="info" title="Membership Pending Approval">
          You can set your mandate now, and contribute once an officer has approved your membership.
        </Notice>
      );
    case 'closing':
      return (
        <Notice tone="warning" title="Account Closure Pending">
          Your request to close this account is under review. Most actions are disabled during this time.
        </Notice>
      );
    case 'closed':
      return (
        <Notice tone="info" title="Account Closed">
          {viewer.member?.hasOutstandingLoan
            ? 'You still owe on a loan, which you can repay under Loans.'
            : 'You can still read your history. Only an administrator can reopen this account.'}
        </Notice>
      );
    default:
      return null;
  }
}
