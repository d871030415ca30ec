import { allows, stateAfter } from '../../../src/machines/lifecycles/lifecycle';
import {
  memberLifecycle,
  memberState,
  type MemberState,
  type MemberStep,
} from '../../../src/machines/lifecycles/member';
import { forbidden, Refusal } from '../../platform/base/refusal';
import { ownsProfile, type Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { flagsOf, memberByCode, type MemberRow } from '../directory/members';
import { mailMember } from '../notices/members';
import { notifyOfficers } from '../notices/officers';

interface Step {
  columns: Partial<Pick<MemberRow, 'suspended' | 'closed' | 'closureStatus' | 'deleted'>>;
  /** Completes "Membership COOP0001 is open, so". */
  refusal: string;
  /** The subject of the member's mail, and its first paragraph. */
  mail?: [string, string];
  /** What officers must then decide: "closure" or "reopening". */
  awaitsDecision?: string;
}

const NO_CLOSURE = 'there is no request to close it';
const NO_REOPENING = 'there is no request to reopen it';

const STEPS: Record<MemberStep, Step> = {
  suspend: {
    columns: { suspended: 1 },
    refusal: 'it cannot be suspended',
    mail: ['Your membership is suspended', 'is suspended. Your balances are kept. Please contact an administrator.'],
  },
  unsuspend: {
    columns: { suspended: 0 },
    refusal: 'there is no suspension to lift',
    mail: ['Your suspension is lifted', 'is no longer suspended.'],
  },
  requestClosure: {
    columns: { closureStatus: 'REQUEST_ACCOUNT_CLOSE' },
    refusal: 'its closure cannot be requested',
    awaitsDecision: 'closure',
    mail: ['Closure of your membership is requested', 'has a request to close it, which an officer will review.'],
  },
  // The closure itself tells the member of these two, with the payout.
  confirmClosure: { columns: { closureStatus: 'CLOSED', closed: 1 }, refusal: NO_CLOSURE },
  confirmDeletion: { columns: { closureStatus: 'CLOSED', closed: 1, deleted: 1 }, refusal: NO_CLOSURE },
  declineClosure: {
    columns: { closureStatus: 'CANCELLED' },
    refusal: NO_CLOSURE,
    mail: ['Your membership stays open', 'stays open, since the request to close it was declined.'],
  },
  requestReopening: {
    columns: { closureStatus: 'REQUEST_ACCOUNT_OPEN' },
    refusal: 'its reopening cannot be requested',
    awaitsDecision: 'reopening',
  },
  confirmReopening: {
    columns: { closureStatus: 'OPENED', closed: 0 },
    refusal: NO_REOPENING,
    mail: ['Your membership is reopened', 'is open again.'],
  },
  declineReopening: {
    columns: { closureStatus: 'CANCELLED' },
    refusal: NO_REOPENING,
    mail: ['Your membership stays closed', 'stays closed, since the request to reopen it was declined.'],
  },
};

const STATE_IN_WORDS: Record<MemberState, string> = {
  open: 'open',
  suspended: 'suspended',
  closureRequested: 'waiting to be closed',
  closed: 'closed',
  reopeningRequested: 'waiting to be reopened',
  deleted: 'deleted',
};

const stateOf = (member: MemberRow): MemberState => memberState({ ...flagsOf(member), deleted: member.deleted === 1 });

/** Finds the member, and refuses unless the caller may take this step with them now. */
export async function memberFor(scope: Scope, code: string, step: MemberStep): Promise<MemberRow> {
  const member = await memberByCode(scope, code);
  if (step !== 'requestClosure' && ownsProfile(scope, member.id)) {
    throw forbidden(`Membership ${code} is your own, so another officer must do this.`);
  }
  const state = stateOf(member);
  if (allows(memberLifecycle, state, step)) return member;
  throw new Refusal(409, `Membership ${code} is ${STATE_IN_WORDS[state]}, so ${STEPS[step].refusal}.`);
}

/** Saves and audits the step, and tells the member and the officers. */
export async function recordStep(scope: WriteScope, member: MemberRow, step: MemberStep): Promise<void> {
  const { columns, mail, awaitsDecision } = STEPS[step];
  await scope.db.updateTable('members').set(columns).where('id', '=', member.id).execute();
  const from = stateOf(member);
  const to = stateAfter(memberLifecycle, from, step) as MemberState;
  const standing = { from: STATE_IN_WORDS[from], to: STATE_IN_WORDS[to] };
  scope.audit('member', member.id, { standing, ...(step.startsWith('decline') && { status: 'DECLINED' }) });
  if (mail) {
    mailMember(scope, member, mail[0], [`Your membership ${member.code} of ${scope.cooperative.name} ${mail[1]}`]);
  }
  if (awaitsDecision) {
    const words = {
      title: `A ${awaitsDecision} awaits a decision`,
      body: `The ${awaitsDecision} of membership ${member.code} is requested.`,
    };
    await notifyOfficers(scope, 'members:update', { ...words, page: 'members', search: member.code }, member.userId);
  }
}

/** Checks and records a step that changes only the member's standing. */
export const takeStep = async (
  scope: WriteScope,
  code: string,
  step: Exclude<MemberStep, `confirm${string}`>,
): Promise<void> => recordStep(scope, await memberFor(scope, code, step), step);
