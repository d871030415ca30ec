import type { MandateTerms } from '../../../src/contract/mandates';
import { mandateAmountProblem, successorStart } from '../../../src/domain/mandates';
import type { Kobo } from '../../../src/domain/money';
import { can } from '../../../src/domain/permissions';
import { VERB, type Verdict } from '../../../src/domain/statuses';
import { allows } from '../../../src/machines/lifecycles/lifecycle';
import { mandateLifecycle, mandateState } from '../../../src/machines/lifecycles/mandate';
import { searchTextOf } from '../../db/paging';
import { forbidden, Refusal, refuseField } from '../../refusal';
import { officerCan, ownsProfile } from '../../scope';
import type { WriteScope } from '../../write';
import { memberByCode, memberById, type MemberRow } from '../members/queries';
import { refuseOwnDecision, requireStanding } from '../members/service';
import { announceMandate, notifyMandateVerdict } from '../notifications/mandates';
import { asDecided, asRequested, TAKEN_BACK } from '../requests/columns';
import { getMandate, type MandateReply } from './queries';

function checkAmount(scope: WriteScope, amount: Kobo): void {
  const problem = mandateAmountProblem(amount, scope.cooperative.configuration.mandateConfig);
  if (problem) throw refuseField(422, 'amount', problem);
}

function checkTerms(scope: WriteScope, member: MemberRow, { amount }: MandateTerms): void {
  if (!can(scope.actor, 'mandates:create')) throw forbidden();
  // A mandate moves no money, so a new member may set one while waiting for approval.
  requireStanding(member, ownsProfile(scope, member.id) ? ['unapproved'] : ['unapproved', 'suspended', 'closing']);
  checkAmount(scope, amount);
}

function requireStep(mandate: MandateReply, step: 'approve' | 'decline' | 'takeBack' | 'edit'): void {
  const state = mandateState(mandate);
  if (allows(mandateLifecycle, state, step)) return;
  throw new Refusal(409, `This mandate has already been ${state === 'SUPERSEDED' ? 'replaced' : state.toLowerCase()}.`);
}

const columnsOf = ({ name, amount, startDate }: MandateTerms) => ({
  name,
  amount,
  startDate,
  searchText: searchTextOf(name),
});

export async function createMandate(scope: WriteScope, code: string, terms: MandateTerms): Promise<MandateReply> {
  const member = await memberByCode(scope, code);
  checkTerms(scope, member, terms);
  const { id } = await scope.db
    .insertInto('mandates')
    .values({ ...asRequested(scope, member.id), ...columnsOf(terms) })
    .returning('id')
    .executeTakeFirstOrThrow();
  scope.audit('mandate', id, { amount: terms.amount, startDate: terms.startDate });
  await announceMandate(scope, member, terms);
  return getMandate(scope, id);
}

/** Changes a pending mandate. An approved one stands, and gets a pending successor, which is what is returned. */
export async function editMandate(scope: WriteScope, id: number, change: Partial<MandateTerms>): Promise<MandateReply> {
  const mandate = await getMandate(scope, id);
  requireStep(mandate, 'edit');
  const { name = mandate.name, amount = mandate.amount, startDate = mandate.startDate } = change;
  if (mandate.status === 'APPROVED') {
    const terms = { name, amount, startDate: successorStart(startDate, scope.today) };
    return createMandate(scope, mandate.membershipCode, terms);
  }
  checkTerms(scope, await memberById(scope, mandate.memberId), { name, amount, startDate });
  await scope.db.updateTable('mandates').set(columnsOf({ name, amount, startDate })).where('id', '=', id).execute();
  scope.audit('mandate', id, { amount, startDate });
  return getMandate(scope, id);
}

/** Every approved mandate that would still bind in the new one's first month, or later, ends there. */
async function supersedeOthers(scope: WriteScope, { memberId, startDate }: MandateReply): Promise<void> {
  await scope.db
    .updateTable('mandates')
    .set({ discontinuedDate: startDate })
    .where((row) => row.and({ memberId, status: 'APPROVED' }))
    .where((row) => row('discontinuedDate', 'is', null).or('discontinuedDate', '>', startDate))
    .execute();
}

async function conclude(
  scope: WriteScope,
  id: number,
  verdict: Verdict,
  comment: string | null,
): Promise<MandateReply> {
  await scope.db
    .updateTable('mandates')
    .set({ ...asDecided(scope, verdict), comment })
    .where('id', '=', id)
    .execute();
  scope.audit('mandate', id, { status: verdict });
  return getMandate(scope, id);
}

export async function decideMandate(
  scope: WriteScope,
  id: number,
  verdict: Verdict,
  comment: string | null = null,
): Promise<MandateReply> {
  if (!officerCan(scope, 'mandates:update')) throw forbidden();
  const mandate = await getMandate(scope, id);
  refuseOwnDecision(scope, mandate.memberId, 'This mandate');
  requireStep(mandate, VERB[verdict]);
  if (verdict === 'APPROVED') {
    requireStanding(await memberById(scope, mandate.memberId), ['unapproved', 'suspended', 'closing']);
    checkAmount(scope, mandate.amount);
    await supersedeOthers(scope, mandate);
  }
  notifyMandateVerdict(scope, mandate, verdict, comment);
  return conclude(scope, id, verdict, comment);
}

export async function takeBackMandate(scope: WriteScope, id: number): Promise<MandateReply> {
  requireStep(await getMandate(scope, id), 'takeBack');
  return conclude(scope, id, 'DECLINED', TAKEN_BACK);
}
