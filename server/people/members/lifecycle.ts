import { capitalise } from '../../../src/domain/text';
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
  columns: Partial<MemberRow>;
  /** Completes "Membership COOP0001 is open, so". */
  refusal: string;
  /** The subject of the member's mail, and its first paragraph. */
  mail?: [string, string];
  /** What officers must then decide: "closure", "reopening" or "death". */
  awaitsDecision?: string;
}

const NO_CLOSURE = 'there is no request to close it';
const NO_REOPENING = 'there is no request to reopen it';
const STAYING = { leavingReason: null, leftOn: null };
const ALIVE = { death: null, diedOn: null, deathFileId: null, deathRecordedBy: null, deathEndedSignIn: null };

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
  // The closure itself tells the member of these three, with the payout.
  confirmAsDebtor: { columns: { closureStatus: 'CLOSED', closed: 1 }, refusal: NO_CLOSURE },
  confirmClosure: { columns: { closureStatus: 'CLOSED', closed: 1 }, refusal: NO_CLOSURE },
  confirmDeletion: { columns: { closureStatus: 'CLOSED', closed: 1, deleted: 1 }, refusal: NO_CLOSURE },
  declineClosure: {
    columns: { closureStatus: 'CANCELLED', ...STAYING },
    refusal: NO_CLOSURE,
    mail: ['Your membership stays open', 'stays open, since the request to close it was declined.'],
  },
  requestReopening: {
    columns: { closureStatus: 'REQUEST_ACCOUNT_OPEN' },
    refusal: 'its reopening cannot be requested',
    awaitsDecision: 'reopening',
  },
  confirmReopening: {
    columns: { closureStatus: 'OPENED', closed: 0, ...STAYING },
    refusal: NO_REOPENING,
    mail: ['Your membership is reopened', 'is open again.'],
  },
  declineReopening: {
    columns: { closureStatus: 'CANCELLED' },
    refusal: NO_REOPENING,
    mail: ['Your membership stays closed', 'stays closed, since the request to reopen it was declined.'],
  },
  // On the wire a death is a closure that is requested.
  recordDeath: {
    columns: { closureStatus: 'REQUEST_ACCOUNT_CLOSE', suspended: 0, leavingReason: 'DIED', death: 'RECORDED' },
    refusal: 'a death cannot be recorded',
    awaitsDecision: 'death',
  },
  confirmDeath: { columns: { death: 'CONFIRMED' }, refusal: 'there is no death to confirm' },
  undoDeath: {
    columns: { closureStatus: 'CANCELLED', ...STAYING, ...ALIVE },
    refusal: 'there is no death to undo',
    mail: ['Your membership is open again', 'was stopped by mistake, and is open again. We are sorry.'],
  },
};

/** A debtor stays closed as they were, whatever becomes of the record of their death. */
const FOR_A_DEBTOR: Partial<Record<MemberStep, Partial<Step>>> = {
  recordDeath: { columns: { death: 'RECORDED' } },
  undoDeath: { columns: ALIVE, mail: undefined },
};

const STATE_IN_WORDS: Record<MemberState, string> = {
  open: 'open',
  suspended: 'suspended',
  closureRequested: 'waiting to be closed',
  closed: 'closed',
  reopeningRequested: 'waiting to be reopened',
  debtor: 'closed with a debt',
  deathRecorded: 'waiting for a death to be confirmed',
  deceased: 'that of a member who has died',
  debtorDeathRecorded: 'waiting for a death to be confirmed',
  debtorDeceased: 'that of a debtor who has died',
  estateSettled: 'settled after a death',
  deleted: 'deleted',
};

async function stateOf({ db }: Scope, member: MemberRow): Promise<MemberState> {
  const running = db
    .selectFrom('loans')
    .select('id')
    .where('memberId', '=', member.id)
    .where('status', '=', 'APPROVED')
    .limit(1);
  const hasOutstandingLoan = member.closed === 1 && (await running.execute()).length > 0;
  return memberState({ ...flagsOf(member), deleted: member.deleted === 1, hasOutstandingLoan });
}

/** Finds the member, and refuses unless the caller may take this step with them now. */
export async function memberFor(scope: Scope, code: string, step: MemberStep): Promise<MemberRow> {
  const member = await memberByCode(scope, code);
  if (step !== 'requestClosure' && ownsProfile(scope, member.id)) {
    throw forbidden(`Membership ${code} is your own, so another officer must do this.`);
  }
  const state = await stateOf(scope, member);
  if (allows(memberLifecycle, state, step)) return member;
  throw new Refusal(409, `Membership ${code} is ${STATE_IN_WORDS[state]}, so ${STEPS[step].refusal}.`);
}

/** Saves and audits the step, with any `more` columns, and tells the member and the officers. */
export async function recordStep(
  scope: WriteScope,
  member: MemberRow,
  step: MemberStep,
  more: Partial<MemberRow> = {},
): Promise<void> {
  const { columns, mail, awaitsDecision } = { ...STEPS[step], ...(member.closed && FOR_A_DEBTOR[step]) };
  const saved = { ...columns, ...more };
  await scope.db.updateTable('members').set(saved).where('id', '=', member.id).execute();
  const from = await stateOf(scope, member);
  const to = stateAfter(memberLifecycle, from, step) as MemberState;
  const standing = { from: STATE_IN_WORDS[from], to: STATE_IN_WORDS[to] };
  const leaving = saved.leavingReason && { reason: capitalise(saved.leavingReason.toLowerCase()), date: saved.leftOn };
  scope.audit('member', member.id, { standing, ...leaving, ...(step.startsWith('decline') && { status: 'DECLINED' }) });
  if (mail) {
    mailMember(scope, member, mail[0], [`Your membership ${member.code} of ${scope.cooperative.name} ${mail[1]}`]);
  }
  if (awaitsDecision) {
    const words = {
      title: `A ${awaitsDecision} awaits a decision`,
      body: saved.death
        ? `The death of ${member.code} is recorded, and another officer must confirm it.`
        : `The ${awaitsDecision} of membership ${member.code} is requested.`,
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
