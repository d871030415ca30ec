import type { ReactNode } from 'react';
import type { ActorRefFrom } from 'xstate';
import type { Banner as BannerMachine } from '../../machines/kit/banner';
import { portalStanding } from '../../machines/viewer';
import { useViewer } from '../kit/actors';
import { Banner } from '../kit/Banner';
import { Notice } from '../kit/Notice';

/** What a member is told above every page. A suspension replaces the page itself. */
export function PortalNotices({ banners }: { banners: ActorRefFrom<BannerMachine>[] }): ReactNode {
  switch (portalStanding(useViewer())) {
    case 'active':
      return banners.map((banner) => <Banner key={banner.sessionId} actor={banner} />);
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
          You can still read your history. Only an administrator can reopen this account.
        </Notice>
      );
    default:
      return null;
  }
}
