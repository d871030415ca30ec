import { can, type Permission } from '../../domain/permissions';
import { VERB, type Verdict } from '../../domain/statuses';
import { allows } from '../lifecycles/lifecycle';
import { requestLifecycle } from '../lifecycles/request';
import { ownsProfile, type Viewer } from '../viewer';

/** The fields of any request that matter for deciding it. */
export interface Decidable {
  permission: Permission;
  membershipCode: string;
  status: string;
  /** The user who entered the request, if it is a payout. */
  payoutBy?: number | null;
  /** A running loan from a sheet, which is taken whole and pays nothing out. */
  imported?: boolean;
}

const isOpenTo = ({ user }: Viewer, { permission, status }: Decidable, verdict: Verdict): boolean =>
  can(user, permission) && allows(requestLifecycle, status, VERB[verdict]);

/** Why another officer must decide this request, although this one has the permission. */
export function leftToAnother(viewer: Viewer, request: Decidable): string | undefined {
  if (!isOpenTo(viewer, request, 'APPROVED')) return undefined;
  if (ownsProfile(viewer, request.membershipCode)) return 'This is your own, so another officer must decide it.';
  if (request.imported) return 'This was uploaded as a running loan. Decide its batch, under Bulk Uploads.';
  const enteredIt = request.payoutBy === viewer.user.id && viewer.user.configuration?.requireSecondOfficer;
  return enteredIt ? 'You entered this, so another officer must decide it.' : undefined;
}

export const canDecide = (viewer: Viewer, request: Decidable, verdict: Verdict = 'APPROVED'): boolean =>
  isOpenTo(viewer, request, verdict) && leftToAnother(viewer, request) === undefined;
