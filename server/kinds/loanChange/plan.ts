// What a change would make of a loan. The preview, the request and the approval all read this, so they cannot differ.
import type { z } from 'zod';
import type { changePreview } from '../../../src/contract/loanChanges';
import type { Day } from '../../../src/domain/days';
import { unearnedMargin } from '../../../src/domain/goods';
import type { Installment } from '../../../src/domain/installments';
import { LIMITS } from '../../../src/domain/limits';
import { revisePlan, type ChangeKind, type RevisedPlan } from '../../../src/domain/loanChanges';
import { formatMoney, kobo, opposite, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { balances } from '../../ledger/accounts';
import { findMembers, type MemberRow } from '../../people/directory/members';
import { Refusal, refuseField } from '../../platform/base/refusal';
import type { Scope } from '../../platform/write/scope';
import { requireStep } from '../../requests/advance';
import { fundsOf } from '../funds/funds';
import { walletAccountsOf } from '../funds/wallets';
import { claimsOn, payClaims, totalClaimed, type ClaimsPaid } from '../loan/claims';
import { eligibleGuarantors } from '../loan/guarantors';
import { heldOf, lowerTo, sharesOf, stakeOf, uncoveredOf } from '../loan/holds';
import { checkLending, loanKindOf, policyOf, requireMonths } from '../loan/limits';
import { installmentOf, planOf, remainingInstallments } from '../loan/plan';
import { findLoan, guarantorsOf, loansOf, type GuarantorRow, type LoanRow } from '../loan/queries';
import { stakesIn } from '../loan/undo';
import { termsOf, type ChangeRow, type Terms } from './rows';

export type Preview = z.output<typeof changePreview>;

/** What one guarantor stands for after the change. One who joins with it has no `row` yet. */
interface Stake extends Pick<GuarantorRow, 'share' | 'held' | 'unheld'> {
  member: MemberRow;
  row?: GuarantorRow;
  mustConsent?: boolean;
}

interface Outcome {
  amount: Kobo;
  /** How much more is owed afterwards. */
  debtGrows: Kobo;
  stakes: Stake[];
  revised?: RevisedPlan;
  /** The code of the guarantor who leaves. */
  guarantor?: string;
  /** For a loan that has ended: what outlasts it, and how this pays that. */
  claimed?: Kobo;
  claims?: ClaimsPaid;
}

export interface Plan extends Outcome {
  loan: LoanRow;
  preview: Preview;
}

type Situation = Awaited<ReturnType<typeof situationOf>>;

/** `reserved` is what the change itself has set aside in the borrower's savings. */
async function situationOf(scope: Scope, loan: LoanRow, reserved: Kobo) {
  const { guarantors, repaid, recoveredFrom } = mustExist((await stakesIn(scope, [loan]))[0]);
  const memberOf = await findMembers(
    scope,
    'id',
    [loan, ...guarantors].map(({ memberId }) => memberId),
  );
  const funds = (await fundsOf(scope, [loan.memberId]))(loan.memberId);
  const stakes = guarantors.map((row) => ({
    member: memberOf(row.memberId),
    row,
    share: row.share,
    held: row.held,
    unheld: row.unheld,
  }));
  return {
    scope,
    loan,
    borrower: memberOf(loan.memberId),
    funds,
    freeSavings: sum([funds.freeSavings, reserved]),
    stakes,
    repaid,
    recoveredFrom,
    claims: loan.status === 'CLOSED' ? (await claimsOn(scope, [loan]))(loan.id) : undefined,
  };
}

const lastDueOf = (plan: readonly Installment[]): Day => mustExist(plan.at(-1)).dueDate;

const revisedOver = ({ scope, loan }: Situation, tenor: number, more: Kobo): RevisedPlan =>
  revisePlan(planOf(loan), { owed: loan.owed, more, tenor, option: loan.repaymentOption }, scope.today);

const newcomers = ({ scope, borrower, stakes }: Situation, { newGuarantors }: Terms): Promise<MemberRow[]> =>
  eligibleGuarantors(
    scope,
    borrower,
    newGuarantors ?? [],
    'newGuarantors',
    stakes.map(({ member }) => member),
  );

function requireFreeSavings({ freeSavings, funds }: Situation, amount: Kobo): void {
  if (amount <= freeSavings) return;
  const held =
    funds.heldForGuarantees > 0 ? ` ${formatMoney(funds.heldForGuarantees)} is held for other members' loans.` : '';
  throw refuseField(422, 'amount', `Only ${formatMoney(freeSavings)} of the savings is free.${held}`);
}

/** What the borrower's other loans owe beyond their guarantors' holds. Only savings stand behind that. */
async function restingOnSavings({ scope, loan }: Situation): Promise<Kobo> {
  const others = (await loansOf(scope, [loan.memberId])).filter(({ id }) => id !== loan.id);
  const guarantors = await guarantorsOf(
    scope,
    others.map(({ id }) => id),
  );
  return sum(others.map(({ id, owed }) => uncoveredOf(owed, guarantors(id))));
}

/** On a loan that has ended, savings pay what outlasts it. */
async function repayFromSavings(now: Situation, terms: Terms): Promise<Outcome> {
  const { loan, stakes, freeSavings, claims } = now;
  const pending = claims?.pending ?? loan.beingRepaid;
  const left = kobo(Math.max((claims ? totalClaimed(claims) : loan.owed) - pending, 0));
  const amount = terms.amount ?? left;
  if (amount === 0 || amount > left) {
    const counting = pending > 0 ? ', counting the repayments that await a decision' : '';
    throw refuseField(422, 'amount', `${loan.reference} has ${formatMoney(left)} left to pay${counting}.`);
  }
  requireFreeSavings(now, amount);
  if (claims)
    return {
      amount,
      debtGrows: opposite(amount),
      stakes,
      claimed: totalClaimed(claims),
      claims: payClaims(claims, amount),
    };

  const freesGuarantors = heldOf(stakes) > loan.owed - amount;
  if (freesGuarantors && (await restingOnSavings(now)) > freeSavings - amount) {
    throw refuseField(
      422,
      'amount',
      'That would free the guarantors with savings that back another loan. Repay that loan first.',
    );
  }
  return { amount, debtGrows: opposite(amount), stakes: [...lowerTo(stakes, loan.owed - amount)] };
}

function reschedule(now: Situation, { months }: Terms): Outcome {
  if (!months) throw refuseField(400, 'months', 'Give the number of months.');
  const revised = revisedOver(now, months, ZERO);
  if (revised.each === 0)
    throw refuseField(
      422,
      'months',
      'Too little is still to fall due for that many months. What is overdue stays overdue.',
    );
  const mustConsent = lastDueOf(revised.installments) > lastDueOf(planOf(now.loan));
  return { amount: ZERO, debtGrows: ZERO, revised, stakes: now.stakes.map((each) => ({ ...each, mustConsent })) };
}

/** The guarantors share anew whatever the borrower's savings leave uncovered of the whole. */
async function topUp(now: Situation, terms: Terms): Promise<Outcome> {
  const { scope, loan, borrower } = now;
  const { amount } = terms;
  if (!amount) throw refuseField(400, 'amount', 'Give the amount of the top-up.');
  if (loan.offerId !== null) throw new Refusal(422, `${loan.reference} is a debt for goods, which never grows.`);
  const kind = loanKindOf(scope, loan.kindId);
  if (kind?.isOffered === false) throw new Refusal(422, `${kind.name} loans are no longer offered.`);
  const policy = policyOf(scope, kind);
  const revised = revisedOver(now, requireMonths(terms.months ?? policy.tenorOfLoan, policy), amount);
  const all = [...now.stakes, ...(await newcomers(now, terms)).map((member) => ({ member }))].sort((a, b) =>
    a.member.code.localeCompare(b.member.code),
  );
  if (all.length > LIMITS.guarantors)
    throw refuseField(422, 'newGuarantors', `A loan can have at most ${LIMITS.guarantors} guarantors.`);
  const funds = await checkLending(scope, borrower, kind, { amount, field: 'amount', guarantors: all.length });

  const cover = kobo(Math.max(funds.freeSavings - (funds.outstandingLoanBalance - loan.owed), 0));
  const holds = sharesOf(sum([loan.owed, amount]), cover, all);
  // A share counts from the loan's start, so it includes what has been repaid and recovered since.
  const repaid = sharesOf(sum(holds) > 0 ? now.repaid : ZERO, ZERO, all);
  const stakes = all.map((each, at) => {
    const held = mustExist(holds[at]);
    return {
      ...each,
      held,
      unheld: ZERO,
      share: sum([held, mustExist(repaid[at]), now.recoveredFrom(each.member.id)]),
      mustConsent: true,
    };
  });
  return { amount, debtGrows: amount, revised, stakes };
}

async function replaceGuarantor(now: Situation, terms: Terms): Promise<Outcome> {
  const { loan, stakes } = now;
  const leaver = stakes.find(({ member }) => (terms.guarantor ? member.code === terms.guarantor : stakes.length === 1));
  if (!leaver) throw refuseField(422, 'guarantor', `Name the guarantor of ${loan.reference} who is to be replaced.`);
  const [member, another] = await newcomers(now, terms);
  if (!member || another) throw refuseField(422, 'newGuarantors', 'Name one member to take their place.');
  const joiner = {
    member,
    held: stakeOf(leaver),
    unheld: ZERO,
    share: sum([leaver.row.most, now.recoveredFrom(member.id)]),
    mustConsent: true,
  };
  return {
    amount: ZERO,
    debtGrows: ZERO,
    guarantor: leaver.member.code,
    stakes: stakes.map((each) => (each === leaver ? joiner : each)),
  };
}

async function writeOff({ scope, loan, funds, stakes }: Situation, { amount }: Terms): Promise<Outcome> {
  if (amount && amount !== loan.owed)
    throw refuseField(422, 'amount', `A write-off is of all that is owed, which is ${formatMoney(loan.owed)}.`);
  if (loan.beingRepaid > 0)
    throw new Refusal(422, `${loan.reference} has repayments that await a decision. Decide them first.`);
  const own = kobo(funds.savingsBalance - funds.heldForGuarantees + funds.investmentBalance + funds.profitBalance);
  const held = heldOf(stakes);
  const accounts = await walletAccountsOf(scope, loan.memberId);
  const inWallets = sum(accounts.map(await balances(scope, accounts)).map(({ balance }) => balance));
  const sources = [
    own > 0 && `the borrower has ${formatMoney(own)}`,
    held > 0 && `${formatMoney(held)} is held of guarantors`,
    inWallets > 0 && `the borrower's wallets hold ${formatMoney(inWallets)}, which a closure would set off`,
  ].filter(Boolean);
  if (sources.length === 0)
    return { amount: loan.owed, debtGrows: opposite(loan.owed), stakes: [...lowerTo(stakes, 0)] };
  const isOff = own + held > 0 && !scope.cooperative.configuration.loanDefaulter.canDeductFromGuarantor;
  const how = isOff ? ' To recover it, switch on "Allow deduction from guarantors" in the configuration.' : '';
  throw new Refusal(422, `More can still be recovered on ${loan.reference}: ${sources.join(', and ')}.${how}`);
}

const OUTCOMES: Record<ChangeKind, (now: Situation, terms: Terms) => Outcome | Promise<Outcome>> = {
  REPAY_FROM_SAVINGS: repayFromSavings,
  RESCHEDULE: reschedule,
  TOP_UP: topUp,
  REPLACE_GUARANTOR: replaceGuarantor,
  WRITE_OFF: writeOff,
};

function previewOf({ scope, loan, funds, stakes }: Situation, kind: ChangeKind, outcome: Outcome): Preview {
  const { amount, revised, claimed: owed = loan.owed } = outcome;
  function standingOn(
    owing: Kobo,
    plan: Installment[],
    each: Kobo,
    savings: Kobo,
    guarantors: readonly Stake[],
  ): Preview['after'] {
    const left = plan.length > 0 ? remainingInstallments(plan, owing) : [];
    return {
      owed: owing,
      savings,
      overdue: sum(left.filter(({ dueDate }) => dueDate < scope.today).map((installment) => installment.amount)),
      installment: kobo(Math.min(each, owing)),
      lastDueDate: left.at(-1)?.dueDate ?? null,
      holds: guarantors.map(({ member, held }) => ({ membershipCode: member.code, amount: held })),
    };
  }
  const [plan, each] = outcome.claims ? [[], ZERO] : [planOf(loan), installmentOf(loan)];
  const savings = kobo(funds.savingsBalance - (kind === 'REPAY_FROM_SAVINGS' ? amount : 0));
  return {
    before: standingOn(owed, plan, each, funds.savingsBalance, stakes),
    after: standingOn(
      sum([owed, outcome.debtGrows]),
      revised?.installments ?? plan,
      revised?.each ?? each,
      savings,
      outcome.stakes,
    ),
    payout: kind === 'TOP_UP' ? amount : ZERO,
    expense: kind === 'WRITE_OFF' ? kobo(amount - unearnedMargin(loan.margin ?? ZERO, loan.amount, amount)) : ZERO,
    consentOf: outcome.stakes.filter(({ mustConsent }) => mustConsent).map(({ member }) => member.code),
  };
}

/** Refuses a change that the rules do not allow now. */
export async function planChange(scope: Scope, loan: LoanRow, terms: Terms, reserved = ZERO): Promise<Plan> {
  const now = await situationOf(scope, loan, reserved);
  const paysBack = terms.kind === 'REPAY_FROM_SAVINGS' && now.claims && totalClaimed(now.claims) > 0;
  requireStep(loan, paysBack ? 'repayAfterwards' : terms.kind === 'WRITE_OFF' ? 'writeOff' : 'change');
  const outcome = await OUTCOMES[terms.kind](now, terms);
  const dead = outcome.stakes.find(({ mustConsent, member }) => mustConsent && member.death);
  if (dead)
    throw new Refusal(422, `Guarantor ${dead.member.code} has died, and so cannot consent. Replace them first.`);
  return { ...outcome, loan, preview: previewOf(now, terms.kind, outcome) };
}

export const planPending = async (scope: Scope, change: ChangeRow): Promise<Plan> =>
  planChange(
    scope,
    await findLoan(scope, change.loanId),
    termsOf(change),
    change.kind === 'REPAY_FROM_SAVINGS' ? change.amount : ZERO,
  );
