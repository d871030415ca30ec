import type { z } from 'zod';
import type { recovery } from '../../../src/contract/arrears';
import { planRecovery } from '../../../src/domain/arrears';
import { formatMoney, kobo, sum } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { fullName } from '../../../src/domain/text';
import { fundsOf } from '../../kinds/funds/funds';
import { lowerTo, setHolds } from '../../kinds/loan/holds';
import { postWithMargins } from '../../kinds/loan/margin';
import { findLoan, guarantorsOf, type LoanRow } from '../../kinds/loan/queries';
import { payLeavers } from '../../kinds/settlement/settle';
import { loanAccount } from '../../ledger/accounts';
import type { Entry } from '../../ledger/post';
import { findMembers, memberById } from '../../people/directory/members';
import { mailMember } from '../../people/notices/members';
import { fingerprintOf, requireUnchanged } from '../../platform/base/fingerprint';
import { forbidden, Refusal } from '../../platform/base/refusal';
import { distinct, groupBy } from '../../platform/base/sets';
import { ownsProfile, type Scope } from '../../platform/write/scope';
import { requireSecondOfficer } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { advance, asApproved, requireStep } from '../../requests/advance';
import { asRequested } from '../../requests/columns';
import { nameOf } from '../../requests/present';
import { saveRequests } from '../../requests/save';
import { findArrear } from './queries';

type Recovery = z.output<typeof recovery>;
type Figures = Omit<Recovery, 'obstacle' | 'fingerprint'>;

const OWN_BALANCES = ['savings', 'profit', 'investment'] as const;

function refusalOf(
  scope: Scope,
  loan: LoanRow,
  guarantors: readonly { memberId: number }[],
  figures: Figures,
): Refusal | undefined {
  const { reference, beingRepaid } = loan;
  if (!scope.cooperative.configuration.loanDefaulter.canDeductFromGuarantor) {
    return new Refusal(422, 'Recovering arrears is switched off in the configuration.');
  }
  // Under dual control a guarantor only asks for it, and two officers may well be the borrower and a guarantor.
  const barred = scope.cooperative.configuration.dualControl ? [loan] : [loan, ...guarantors];
  if (barred.some(({ memberId }) => ownsProfile(scope, memberId))) {
    return forbidden(`You borrowed or guarantee ${reference}, so another officer must recover it.`);
  }
  if (figures.overdueAmount === 0) {
    const pending = beingRepaid > 0 ? ', counting the repayments that await a decision' : '';
    return new Refusal(422, `Nothing is overdue on ${reference}${pending}.`);
  }
  return figures.total > 0
    ? undefined
    : new Refusal(422, 'The borrower has no free balance, and nothing is held of any guarantor.');
}

async function planFor(scope: Scope, reference: string) {
  const loan = await findLoan(scope, reference);
  const guarantors = (await guarantorsOf(scope, [loan.id]))(loan.id);
  const funds = (await fundsOf(scope, [loan.memberId]))(loan.memberId);
  const overdueAmount = kobo(Math.max(((await findArrear(scope, loan.id))?.overdueAmount ?? 0) - loan.beingRepaid, 0));
  const parts = planRecovery(
    overdueAmount,
    [funds.freeSavings, funds.availableProfit, funds.availableInvestment],
    guarantors.map(({ held }) => held),
  );
  const sources: Recovery['sources'] = [
    ...OWN_BALANCES.map((account, at) => ({
      member: nameOf(loan),
      role: 'BORROWER' as const,
      account,
      amount: mustExist(parts.own[at]),
    })),
    ...guarantors.map((each, at) => ({
      member: nameOf(each),
      role: 'GUARANTOR' as const,
      account: 'savings' as const,
      amount: mustExist(parts.holds[at]),
    })),
  ].filter(({ amount }) => amount > 0);
  const total = sum(sources.map(({ amount }) => amount));
  const figures = { overdueAmount, sources, total, stillOverdue: kobo(overdueAmount - total) };
  const refusal = refusalOf(scope, loan, guarantors, figures);
  return {
    loan,
    refusal,
    guarantorsAfter: guarantors.map((each, at) => ({
      ...each,
      reference,
      held: kobo(each.held - mustExist(parts.holds[at])),
    })),
    preview: { ...figures, obstacle: refusal?.message ?? null, fingerprint: fingerprintOf([reference, figures]) },
  };
}

export const previewRecovery = async (scope: Scope, reference: string): Promise<Recovery> =>
  (await planFor(scope, reference)).preview;

async function tellPayers(scope: WriteScope, loan: LoanRow, { sources, total }: Recovery): Promise<void> {
  const paidBy = groupBy(sources, (source) => source.member.id);
  for (const id of new Set([loan.memberId, ...paidBy.keys()])) {
    const whose = id === loan.memberId ? `your loan ${loan.reference}` : `loan ${loan.reference}, which you guarantee`;
    const taken = (paidBy.get(id) ?? []).map(
      ({ amount, account }) => `${formatMoney(amount)} was taken from your ${account}.`,
    );
    const words = [
      `Overdue installments of ${formatMoney(total)} were recovered on ${whose}.`,
      ...taken,
      id !== loan.memberId && 'The borrower now owes you that.',
    ]
      .filter(Boolean)
      .join(' ');
    mailMember(scope, await memberById(scope, id), 'Overdue installments were recovered', [words], { page: 'loans' });
  }
}

export async function recoverArrears(scope: WriteScope, loanReference: string, seen: string | null): Promise<Recovery> {
  const { loan, refusal, guarantorsAfter, preview } = await planFor(scope, loanReference);
  if (refusal) throw refusal;
  requireUnchanged(seen, preview.fingerprint);
  const { id, memberId } = loan;
  const owedAfter = kobo(loan.owed - preview.total);
  const step = owedAfter === 0 ? 'settle' : 'repay';
  requireStep(loan, step);
  await requireSecondOfficer(scope, async () => {
    const memberIds = [loan, ...guarantorsAfter].map((each) => each.memberId);
    return {
      permission: 'loans:update',
      summary: `Recover the arrears of loan ${loanReference}`,
      amount: preview.total,
      details: { Overdue: formatMoney(preview.overdueAmount), 'Still Overdue': formatMoney(preview.stillOverdue) },
      sheet: {
        columns: ['Member', 'From', 'Amount'],
        rows: preview.sources.map(({ member, role, account, amount }) => [
          `${fullName(member)} (${member.membershipCode})`,
          `The ${role.toLowerCase()}'s ${account}`,
          formatMoney(amount),
        ]),
      },
      concerns: memberIds.map(await findMembers(scope, 'id', memberIds)).map(({ userId }) => userId),
    };
  });

  const payers = distinct(preview.sources.map(({ role }) => (role === 'BORROWER' ? 'borrower' : 'guarantors')));
  const repayment = {
    ...asRequested(scope, memberId),
    ...asApproved(scope),
    loanId: id,
    amount: preview.total,
    transactionDate: scope.today,
    owedAfter,
    toppedUp: loan.toppedUp,
    comment: `Recovered from the balances of the ${payers.join(' and the ')}.`,
  };
  const { id: repaymentId, reference } = mustExist((await saveRequests(scope, 'repayment', [repayment]))[0]);
  for (const { member, amount } of preview.sources.filter(({ role }) => role === 'GUARANTOR')) {
    await scope.db
      .insertInto('guarantorPayments')
      .values({ repaymentId, loanId: id, memberId: member.id, amount })
      .execute();
  }
  await setHolds(scope, lowerTo(guarantorsAfter, owedAfter));
  const transfers = preview.sources.map(({ member, account, amount }) => ({
    debit: { kind: account, ownerId: member.id },
    credit: loanAccount(id),
    amount,
  }));
  const entries: Entry[] = [
    { reference, kind: 'recovery', description: `Recovery of arrears on loan ${loanReference}`, memberId, transfers },
  ];
  await postWithMargins(scope, entries);
  await advance(scope, 'loan', [{ ...loan, step, details: { amount: preview.total } }]);
  await tellPayers(scope, loan, preview);
  await payLeavers(
    scope,
    guarantorsAfter.map((each) => each.memberId),
  );
  return preview;
}
