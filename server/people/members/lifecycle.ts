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
  refused: string;
  /** The subject of the member's mail, and its first paragraph. */
  news?: [string, string];
  /** What officers are then asked to decide. */
  asks?: string;
}

const NO_CLOSURE = 'there is no request to close it';
const NO_REOPENING = 'there is no request to reopen it';

const STEPS: Record<MemberStep, Step> = {
  suspend: {
    columns: { suspended: 1 },
    refused: 'it cannot be suspended',
    news: ['Your membership is suspended', 'is suspended. Your balances are kept. Please contact an administrator.'],
  },
  unsuspend: {
    columns: { suspended: 0 },
    refused: 'there is no suspension to lift',
    news: ['Your suspension is lifted', 'is no longer suspended.'],
  },
  requestClosure: {
    columns: { closureStatus: 'REQUEST_ACCOUNT_CLOSE' },
    refused: 'its closure cannot be requested',
    asks: 'closure',
    news: ['Closure of your membership is requested', 'has a request to close it, which an officer will review.'],
  },
  confirmClosure: {
    columns: { closureStatus: 'CLOSED', closed: 1 },
    refused: NO_CLOSURE,
    news: ['Your membership is closed', 'is closed.'],
  },
  // No mail: the queue would keep the address that has just been erased.
  confirmDeletion: { columns: { closureStatus: 'CLOSED', closed: 1, deleted: 1 }, refused: NO_CLOSURE },
  declineClosure: {
    columns: { closureStatus: 'CANCELLED' },
    refused: NO_CLOSURE,
    news: ['Your membership stays open', 'stays open, since the request to close it was declined.'],
  },
  requestReopening: {
    columns: { closureStatus: 'REQUEST_ACCOUNT_OPEN' },
    refused: 'its reopening cannot be requested',
    asks: 'reopening',
  },
  confirmReopening: {
    columns: { closureStatus: 'OPENED', closed: 0 },
    refused: NO_REOPENING,
    news: ['Your membership is reopened', 'is open again.'],
  },
  declineReopening: {
    columns: { closureStatus: 'CANCELLED' },
    refused: NO_REOPENING,
    news: ['Your membership stays closed', 'stays closed, since the request to reopen it was declined.'],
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
  throw new Refusal(409, `Membership ${code} is ${STATE_IN_WORDS[state]}, so ${STEPS[step].refused}.`);
}

/** `more` follows the news in the member's mail. */
export async function recordStep(
  scope: WriteScope,
  member: MemberRow,
  step: MemberStep,
  more: readonly string[] = [],
): Promise<void> {
  const { columns, news, asks } = STEPS[step];
  await scope.db.updateTable('members').set(columns).where('id', '=', member.id).execute();
  const from = stateOf(member);
  const to = stateAfter(memberLifecycle, from, step) as MemberState;
  const standing = { from: STATE_IN_WORDS[from], to: STATE_IN_WORDS[to] };
  scope.audit('member', member.id, { standing, ...(step.startsWith('decline') && { status: 'DECLINED' }) });
  if (news) {
    mailMember(scope, member, news[0], [
      `Your membership ${member.code} of ${scope.cooperative.name} ${news[1]}`,
      ...more,
    ]);
  }
  if (asks) {
    const words = {
      title: `A ${asks} awaits a decision`,
      body: `The ${asks} of membership ${member.code} is requested.`,
    };
    await notifyOfficers(scope, 'members:update', { ...words, page: 'members', search: member.code }, member.userId);
  }
}

/** For the steps that change nothing but the member's standing. */
export const takeStep = async (
  scope: WriteScope,
  code: string,
  step: Exclude<MemberStep, `confirm${string}`>,
): Promise<void> => recordStep(scope, await memberFor(scope, code, step), step);
