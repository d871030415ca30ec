import type { z } from 'zod';
import type { changeDecision, changeRequest } from '../../../src/contract/loanChanges';
import type { BankAccount } from '../../../src/domain/banks';
import { savingsOf } from '../../ledger/accounts';
import { reserve } from '../../ledger/reserve';
import { paidTo } from '../../people/directory/mask';
import { memberById } from '../../people/directory/members';
import { requireStanding } from '../../people/directory/standing';
import { alertMember, mailMember } from '../../people/notices/members';
import { forbidden, notFound, Refusal } from '../../platform/base/refusal';
import { fromJson } from '../../platform/db/tables';
import { ownsProfile, type Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { asRequested } from '../../requests/columns';
import { requireTotal } from '../../requests/confirmed';
import { checkOneRuling, conclude, type Ruled } from '../../requests/decide';
import { findRequest } from '../../requests/queries';
import { saveRequest } from '../../requests/save';
import { payoutAccount } from '../funds/payouts';
import { findLoan, guarantorsOf } from '../loan/queries';
import { payLeavers } from '../settlement/settle';
import { carryOut, undoFor } from './carryOut';
import { askForConsent, requireAccepted } from './consents';
import { planChange, planPending, type Plan } from './plan';
import { getChange, type ChangeReply } from './queries';
import { changesOf, pendingChangeOf, summaryOfChange, type Terms } from './rows';

/** Checks who asks, and plans the change. */
export async function planAsked(scope: Scope, loanReference: string, terms: Terms): Promise<Plan> {
  const loan = await findLoan(scope, loanReference);
  if (terms.kind === 'WRITE_OFF' && ownsProfile(scope, loan.memberId))
    throw forbidden('Only an officer, who is not the borrower, can ask for a write-off.');
  if (ownsProfile(scope, loan.memberId)) requireStanding(await memberById(scope, loan.memberId));
  const pending = await pendingChangeOf(scope, loan.id);
  if (pending)
    throw new Refusal(409, `${loanReference} already has a change that awaits a decision, ${pending.reference}.`);
  return planChange(scope, loan, terms);
}

export async function requestChange(
  scope: WriteScope,
  loanReference: string,
  { reason, accountInfo, ...terms }: z.output<typeof changeRequest>,
): Promise<ChangeReply> {
  const plan = await planAsked(scope, loanReference, terms);
  const { loan, amount, revised, stakes } = plan;
  const { kind } = terms;
  const reference = await saveRequest(scope, 'loanChange', {
    ...asRequested(scope, loan.memberId),
    loanId: loan.id,
    kind,
    reason,
    amount,
    months: revised?.tenor ?? null,
    guarantor: plan.guarantor ?? null,
    newGuarantors: JSON.stringify(stakes.filter(({ row }) => !row).map(({ member }) => member.code)),
    account: kind === 'TOP_UP' ? payoutAccount(await memberById(scope, loan.memberId), accountInfo) : null,
    preview: JSON.stringify(plan.preview),
  });
  if (kind === 'REPAY_FROM_SAVINGS') await reserve(scope, [{ reference, account: savingsOf(loan.memberId), amount }]);
  await askForConsent(scope, await findRequest(scope, 'loanChange', reference), plan);
  return getChange(scope, reference);
}

function tellBorrower(scope: WriteScope, change: Ruled<'loanChange'>, loanReference: string): void {
  const { member, reference, verdict, comment, kind, account } = change;
  const subject = `A change to your loan was ${verdict.toLowerCase()}`;
  const news = `${reference}, for loan ${loanReference}, was ${verdict.toLowerCase()}: ${summaryOfChange(change)}.`;
  const more = comment ? [`The officer wrote: ${comment}`] : [];
  if (verdict === 'DECLINED') return mailMember(scope, member, subject, [news, ...more], { page: 'loans' });
  alertMember(
    scope,
    member,
    subject,
    kind === 'TOP_UP' ? `${news} ${paidTo(fromJson<BankAccount>(account))}` : news,
    { page: 'loans' },
    more,
  );
}

export async function decideChange(
  scope: WriteScope,
  id: number,
  { status: verdict, comment, expectedTotal }: z.output<typeof changeDecision>,
): Promise<ChangeReply> {
  const { reference } = await changesOf(scope)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('The change'));
  const change = await checkOneRuling(scope, 'loanChange', { reference, verdict, comment });
  const loan = await findLoan(scope, change.loanId);
  if (verdict === 'DECLINED') await conclude(scope, 'loanChange', [change]);
  else {
    const plan = await planPending(scope, change);
    requireTotal(expectedTotal, plan.amount, reference);
    await requireAccepted(scope, change, plan);
    const guarantors = (await guarantorsOf(scope, [loan.id]))(loan.id);
    Object.assign(change, {
      amount: plan.amount,
      preview: JSON.stringify(plan.preview),
      undo: undoFor(plan, guarantors),
    });
    await conclude(scope, 'loanChange', [change], ['amount', 'preview', 'undo']);
    await carryOut(scope, change, plan);
    const freed = guarantors.find(({ code }) => code === plan.guarantor);
    const body = `Another member has taken your place as a guarantor of loan ${loan.reference}. Nothing of yours is held for it now.`;
    if (freed) scope.notify({ memberId: freed.memberId, title: 'You no longer guarantee a loan', body, page: 'loans' });
    await payLeavers(
      scope,
      [...guarantors, ...(plan.claims?.refunds ?? [])].map(({ memberId }) => memberId),
    );
  }
  tellBorrower(scope, change, loan.reference);
  return getChange(scope, reference);
}
