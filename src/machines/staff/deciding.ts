import type { Page, PageRequest } from '../../contract/paging';
import type { PayoutReview } from '../../contract/review';
import { needsSecondOfficer, type Entered } from '../../domain/configuration';
import { can, type Permission } from '../../domain/permissions';
import { VERB, type Verdict } from '../../domain/statuses';
import { signedIn, type Env } from '../env';
import { allows } from '../lifecycles/lifecycle';
import { requestLifecycle } from '../lifecycles/request';
import { ownsProfile, type Viewer } from '../viewer';

/** The fields of any request that matter for deciding it. */
export interface Decidable {
  permission: Permission;
  membershipCode: string;
  status: string;
  requestedBy?: number | null;
  isPayout?: boolean;
  /** A change to a running loan. */
  isChange?: boolean;
  review?: PayoutReview;
  /** A running loan from a sheet, which is taken whole and pays nothing out. */
  imported?: boolean;
}

const isOpenTo = ({ user }: Viewer, { permission, status }: Decidable, verdict: Verdict): boolean =>
  can(user, permission) && allows(requestLifecycle, status, VERB[verdict]);

/** Why another officer must decide this request, although this one has the permission. */
export function leftToAnother(viewer: Viewer, request: Decidable, verdict: Verdict = 'APPROVED'): string | undefined {
  if (!isOpenTo(viewer, request, 'APPROVED')) return undefined;
  if (ownsProfile(viewer, request.membershipCode)) return 'This is your own, so another officer must decide it.';
  if (request.imported) return 'This was uploaded as a running loan. Decide its batch, under Bulk Uploads.';
  const what = request.isPayout ? 'payout' : request.isChange ? 'change' : 'credit';
  const isBarred = enteredBy(viewer, request.requestedBy, what, verdict);
  return isBarred ? 'You entered this, so another officer must decide it.' : undefined;
}

/** Whether the viewer entered it, and the cooperative therefore wants another officer for this verdict. */
export const enteredBy = (
  { user }: Viewer,
  userId: number | null | undefined,
  what: Entered,
  verdict: Verdict,
): boolean => userId === user.id && needsSecondOfficer(user.configuration, what, verdict);

/** A correction or a proposal can be taken back by whoever asked, while it is pending. */
export const mayWithdraw = (
  env: Env,
  { requestedBy, status }: { requestedBy: { id: number }; status: string },
): boolean =>
  requestedBy.id === signedIn(env).user.id &&
  allows(requestLifecycle, status, 'takeBack') &&
  env.api.offers('dual-control');

export const canDecide = (viewer: Viewer, request: Decidable, verdict: Verdict = 'APPROVED'): boolean =>
  isOpenTo(viewer, request, verdict) &&
  leftToAnother(viewer, request, verdict) === undefined &&
  !(verdict === 'APPROVED' && request.review?.isBarred);

type Listed<Row> = (env: Env) => { page(request: PageRequest, signal: AbortSignal): Promise<Page<Row>> };

/** A decision's `reread`, which searches the record's list for its reference. */
export const foundAgain =
  <Row>(list: Listed<Row>, key: keyof Row) =>
  async (env: Env, row: Row, signal: AbortSignal): Promise<Row | undefined> => {
    const { data } = await list(env).page({ page: 1, per_page: 10, search: String(row[key]) }, signal);
    return data.find((each) => each[key] === row[key]);
  };

type Payment = { referenceNumber: string; inLockedMonth?: boolean };

/** For payments that are selected and decided together. The server decides them all or none. */
export const together = <Row extends Payment>(list: Listed<Row>, decidable: (row: Row) => Decidable) => ({
  allows: (rows: Row[], verdict: Verdict, env: Env) =>
    rows.length > 0 && rows.every((row) => canDecide(signedIn(env), decidable(row), verdict)),
  isLocked: (rows: Row[]) => rows.some(({ inLockedMonth }) => inLockedMonth),
  reread: (env: Env, rows: Row[], signal: AbortSignal) =>
    Promise.all(rows.map(async (row) => (await foundAgain(list, 'referenceNumber')(env, row, signal)) ?? row)),
});
