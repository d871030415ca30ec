import type { Member } from '../../contract/members';
import type { Priority } from '../../domain/loans';
import { parseAmount, type Kobo } from '../../domain/money';
import { mustExist } from '../../domain/mustExist';
import { mostWithdrawable, withdrawalProblem, type WithdrawalSource } from '../../domain/withdrawals';
import { drafts, ofMember } from '../kit/drafts';
import { nairaOf } from '../kit/typed';
import { form } from '../kit/form';
import type { Filled } from '../kit/formSetup';
import { configurationOf, fundsOf } from './figures';
import { LOAD_MEMBER, type ForMember } from './ownProfile';
import { accountOf, accountProblems, initialAccount, type AccountValues } from './payoutAccount';

interface Values extends AccountValues {
  requestAmount: string;
  source: WithdrawalSource;
  priority: Priority;
  comment: string;
}

type WithdrawalForm = Filled<Values, ForMember, Member>;

function basisOf({ env, subject, data: member = subject.member, values }: WithdrawalForm) {
  const policy = configurationOf(env, member)?.withdrawalPolicy ?? { withdrawalNotMoreThanSavings: true };
  return [values.source, fundsOf(member), policy] as const;
}

export const withdrawableIn = (filled: WithdrawalForm): Kobo => mostWithdrawable(...basisOf(filled));

export const offersProfit = ({ env, data }: WithdrawalForm): boolean =>
  data !== undefined && fundsOf(data).availableProfit > 0 && env.api.offers('profit-withdrawals');

export const withdrawalForm = form<Values, ForMember, Member>({
  drafts: drafts<ForMember>('withdrawal', ofMember),
  load: LOAD_MEMBER,
  initial: (_, member) => ({
    requestAmount: '',
    source: 'SAVINGS',
    priority: 'MEDIUM',
    comment: '',
    ...initialAccount(member),
  }),
  validate(filled) {
    const { amount } = parseAmount(filled.values.requestAmount);
    const problem = amount ? withdrawalProblem(amount, ...basisOf(filled)) : 'Please enter a valid withdrawal amount.';
    if (problem) return { requestAmount: problem };
    return accountProblems(filled.values, 'Please fill in all fields for the new bank account.');
  },
  submit: ({ env, data, values, key }) =>
    env.api.withdrawals.request(
      {
        membershipCode: mustExist(data).membershipCode,
        requestAmount: nairaOf(values.requestAmount),
        priority: values.priority,
        comment: values.comment.trim(),
        accountInfo: accountOf(values, data),
        ...(values.source === 'PROFIT' && { source: values.source }),
      },
      key,
    ),
  success: 'Withdrawal request submitted successfully for review!',
  failure: 'An error occurred while submitting the request.',
});
