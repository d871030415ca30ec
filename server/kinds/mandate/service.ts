import type { MandateTerms } from '../../../src/contract/mandates';
import { mandateAmountProblem, successorStart } from '../../../src/domain/mandates';
import type { Kobo } from '../../../src/domain/money';
import { can } from '../../../src/domain/permissions';
import { allows } from '../../../src/machines/lifecycles/lifecycle';
import { mandateLifecycle, mandateState } from '../../../src/machines/lifecycles/mandate';
import { memberByCode, memberById, type MemberRow } from '../../people/directory/members';
import { requireStanding } from '../../people/directory/standing';
import { forbidden, Refusal, refuseField } from '../../platform/base/refusal';
import { searchTextOf } from '../../platform/db/paging';
import { ownsProfile, type Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { checkMandateAllowance } from '../../requests/allowance';
import { asRequested } from '../../requests/columns';
import { announceMandate } from './notices';
import { getMandate, type MandateReply } from './queries';

export function checkAmount(scope: Scope, amount: Kobo): void {
  const problem = mandateAmountProblem(amount, scope.cooperative.configuration.mandateConfig);
  if (problem) throw refuseField(422, 'amount', problem);
}

function checkTerms(scope: WriteScope, member: MemberRow, { amount }: MandateTerms): void {
  if (!can(scope.actor, 'mandates:create')) throw forbidden();
  // A mandate moves no money, so a new member may set one while waiting for approval.
  requireStanding(member, ownsProfile(scope, member.id) ? ['unapproved'] : ['unapproved', 'suspended', 'closing']);
  checkAmount(scope, amount);
}

export function requireMandateStep(mandate: MandateReply, step: 'approve' | 'decline' | 'takeBack' | 'edit'): void {
  const state = mandateState(mandate);
  if (allows(mandateLifecycle, state, step)) return;
  throw new Refusal(409, `This mandate has already been ${state === 'SUPERSEDED' ? 'replaced' : state.toLowerCase()}.`);
}

export const columnsOf = ({ name, amount, startDate }: MandateTerms) => ({
  name,
  amount,
  startDate,
  searchText: searchTextOf(name),
});

export async function createMandate(scope: WriteScope, code: string, terms: MandateTerms): Promise<MandateReply> {
  const member = await memberByCode(scope, code);
  checkTerms(scope, member, terms);
  await checkMandateAllowance(scope, member.id);
  const { id } = await scope.db
    .insertInto('mandates')
    .values({ ...asRequested(scope, member.id), ...columnsOf(terms) })
    .returning('id')
    .executeTakeFirstOrThrow();
  scope.audit('mandate', { id, memberId: member.id }, { amount: terms.amount, startDate: terms.startDate });
  await announceMandate(scope, member, terms);
  return getMandate(scope, id);
}

/** Edits a pending mandate. An approved one is left as it is, and a new pending one is created and returned. */
export async function editMandate(scope: WriteScope, id: number, change: Partial<MandateTerms>): Promise<MandateReply> {
  const mandate = await getMandate(scope, id);
  requireMandateStep(mandate, 'edit');
  const { name = mandate.name, amount = mandate.amount, startDate = mandate.startDate } = change;
  if (mandate.status === 'APPROVED') {
    const terms = { name, amount, startDate: successorStart(startDate, scope.today) };
    return createMandate(scope, mandate.membershipCode, terms);
  }
  checkTerms(scope, await memberById(scope, mandate.memberId), { name, amount, startDate });
  await scope.db.updateTable('mandates').set(columnsOf({ name, amount, startDate })).where('id', '=', id).execute();
  scope.audit('mandate', mandate, { amount, startDate });
  return getMandate(scope, id);
}
