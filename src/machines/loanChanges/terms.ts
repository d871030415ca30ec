// What each kind of change asks for.
import type { ChangeTerms } from '../../contract/loanChanges';
import type { Loan } from '../../contract/loans';
import { LIMITS } from '../../domain/limits';
import { CHANGE_KIND_NAMES, type ChangeKind } from '../../domain/loanChanges';
import { holds, signedIn, type Env, type Opened } from '../env';
import type { Problems } from '../kit/formSetup';
import { required } from '../kit/required';
import { codesIn, countProblem, nairaOf, positiveProblem } from '../kit/typed';
import { allows } from '../lifecycles/lifecycle';
import { requestLifecycle } from '../lifecycles/request';
import { leftToPayBack } from '../member/payBack';
import { ownsProfile, portalCanAct } from '../viewer';

export interface ChangeValues extends Record<'amount' | 'months' | 'guarantor' | 'newGuarantors' | 'reason', string> {
  kind: ChangeKind;
}
export type TermName = Exclude<keyof ChangeValues, 'kind' | 'reason'>;

export const TERMS: Record<ChangeKind, readonly TermName[]> = {
  REPAY_FROM_SAVINGS: ['amount'],
  RESCHEDULE: ['months'],
  TOP_UP: ['amount', 'months', 'newGuarantors'],
  REPLACE_GUARANTOR: ['guarantor', 'newGuarantors'],
  WRITE_OFF: [],
};

const isBorrower = (env: Env, loan: Loan): boolean => ownsProfile(signedIn(env), loan.membershipCode);

export function kindsOpenTo(env: Env, loan: Loan): ChangeKind[] {
  if (!allows(requestLifecycle, loan.requestStatus, 'change'))
    return leftToPayBack(loan) > 0 ? ['REPAY_FROM_SAVINGS'] : [];
  const isOpen: Partial<Record<ChangeKind, boolean>> = {
    TOP_UP: !loan.goods && !loan.loanRequester.closed,
    REPLACE_GUARANTOR: loan.guarantors.length > 0,
    WRITE_OFF: !isBorrower(env, loan),
  };
  return CHANGE_KIND_NAMES.filter((kind) => isOpen[kind] ?? true);
}

export const mayAskForChange = ({ env, subject: loan }: Opened<Loan>): boolean =>
  env.api.offers('loan-changes') &&
  kindsOpenTo(env, loan).length > 0 &&
  !loan.pendingChange &&
  (portalCanAct(env.viewer) || (signedIn(env).area === 'staff' && holds(env, 'loans:update')));

export function changeProblems({ kind, amount, months, newGuarantors, reason }: ChangeValues): Problems<ChangeValues> {
  const takes = (name: TermName): boolean => TERMS[kind].includes(name);
  const problems = {
    amount: takes('amount') && positiveProblem('Amount', amount),
    months: takes('months') && countProblem('Months', months, LIMITS.loanMonths),
    newGuarantors:
      kind === 'REPLACE_GUARANTOR' && codesIn(newGuarantors).length !== 1 && 'Give the code of one member.',
    ...required({ reason }, { reason: 'Reason' }),
  };
  return Object.fromEntries(Object.entries(problems).filter(([, problem]) => problem));
}

export function termsOf({ kind, ...typed }: ChangeValues): ChangeTerms {
  const takes = (name: TermName): boolean => TERMS[kind].includes(name);
  return {
    kind,
    ...(takes('amount') && { amount: nairaOf(typed.amount) }),
    ...(takes('months') && { months: Number(typed.months) }),
    ...(takes('guarantor') && { guarantor: typed.guarantor }),
    ...(takes('newGuarantors') && { newGuarantors: codesIn(typed.newGuarantors) }),
  };
}
