import type { DeathStatus, LeavingReason } from './leaving';
import { fullName, type Named } from './text';

export const CLOSURE_STATUSES = [
  'REQUEST_ACCOUNT_CLOSE',
  'REQUEST_ACCOUNT_OPEN',
  'CLOSED',
  'OPENED',
  'CANCELLED',
] as const;
export type ClosureStatus = (typeof CLOSURE_STATUSES)[number];

export const RELATIONSHIPS = ['PARENT', 'SPOUSE', 'BROTHER', 'SISTER', 'UNCLE', 'AUNT', 'SON', 'DAUGHTER'] as const;
export const ACCOUNT_TYPES = ['SAVINGS', 'CURRENT'] as const;
export const CONTRIBUTION_MODES = ['BANK_TRANSFER', 'ONLINE_STANDING_ORDER', 'BANK_STANDING_ORDER'] as const;

export interface MemberFlags {
  approvedMembership: boolean;
  suspended: boolean;
  closureStatus: ClosureStatus | null;
  /** CANCELLED alone does not say whether the account stayed open or stayed closed. */
  closed?: boolean;
  leaving?: { reason: LeavingReason; death?: DeathStatus; isAfterClosure?: boolean } | null;
  hasOutstandingLoan?: boolean;
}

/** A member's standing. Only an active member may move money. */
export type Standing = 'active' | 'unapproved' | 'suspended' | 'closing' | 'closed';

export function standingOf({ approvedMembership, suspended, closureStatus, closed }: MemberFlags): Standing {
  if (closed || closureStatus === 'CLOSED' || closureStatus === 'REQUEST_ACCOUNT_OPEN') return 'closed';
  if (suspended) return 'suspended';
  if (closureStatus === 'REQUEST_ACCOUNT_CLOSE') return 'closing';
  return approvedMembership ? 'active' : 'unapproved';
}

const CLOSURE_LABELS: Partial<Record<ClosureStatus, string>> = {
  REQUEST_ACCOUNT_CLOSE: 'Closure Requested',
  REQUEST_ACCOUNT_OPEN: 'Re-open Requested',
  CLOSED: 'Closed',
  CANCELLED: 'Cancelled Request',
};

/** The status in All Members and Member Details. */
export function memberStatusLabel({ suspended, closureStatus, approvedMembership }: MemberFlags): string {
  if (suspended) return 'Suspended';
  return (closureStatus && CLOSURE_LABELS[closureStatus]) ?? (approvedMembership ? 'Active' : 'Pending Approval');
}

/** The shorter status in the Users dialog. */
export function membershipLabel({ suspended, approvedMembership }: MemberFlags): string {
  if (suspended) return 'Suspended';
  return approvedMembership ? 'Active' : 'Pending';
}

/** What the specification's `label` leaves unsaid. It calls a closed member Cancelled Request, for one. */
export function besideLabel(member: MemberFlags & { turnedDown?: boolean }, label: string): string | undefined {
  const death = member.leaving?.death;
  if (death) return death === 'RECORDED' ? 'Death Recorded' : 'Deceased';
  if (standingOf(member) === 'closed' && member.hasOutstandingLoan) return 'Debtor';
  if (standingOf(member) === 'closed') return label === 'Closed' ? undefined : 'Closed';
  return member.turnedDown ? 'Turned Down' : undefined;
}

export type MaybeClosed = Named & { closed?: boolean };

/** For a member who is named with no status beside them. */
export const markedName = (member: MaybeClosed): string => `${fullName(member)}${member.closed ? ' (Closed)' : ''}`;
