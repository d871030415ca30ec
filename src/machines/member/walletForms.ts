import type { Wallet } from '../../contract/wallets';
import { parseDay } from '../../domain/days';
import { formatPlain, parseAmount } from '../../domain/money';
import { mustExist } from '../../domain/mustExist';
import { signedIn } from '../env';
import { drafts } from '../kit/drafts';
import { dayFirstOf, nairaOf } from '../kit/typed';
import { form } from '../kit/form';
import { todayFor } from '../today';
import { ownsProfile } from '../viewer';
import { spendableIn } from './figures';
import type { ForMember } from './ownProfile';
import { accountOf, accountProblems, initialAccount, type AccountValues } from './payoutAccount';

const INCOMPLETE = 'Wallet name and start date are required.';
const NO_AMOUNT = 'Please enter a valid amount.';

export const walletForm = form<Record<'name' | 'purpose' | 'startDate' | 'expectedEndDate', string>, ForMember>({
  initial: ({ env, subject }) => ({
    name: '',
    purpose: '',
    startDate: todayFor(env, subject.member),
    expectedEndDate: '',
  }),
  validate({ values: { name, startDate, expectedEndDate } }) {
    const [start, end] = [parseDay(startDate), parseDay(expectedEndDate)];
    if (!name.trim()) return { name: INCOMPLETE };
    if (!start) return { startDate: INCOMPLETE };
    const endsWell = expectedEndDate === '' || (end !== undefined && end >= start);
    return endsWell ? {} : { expectedEndDate: 'The end date cannot be before the start date.' };
  },
  submit: ({ env, subject, values, key }) =>
    env.api.wallets.create(
      {
        membershipCode: subject.member.membershipCode,
        name: values.name.trim(),
        purpose: values.purpose.trim(),
        startDate: dayFirstOf(values.startDate),
        expectedEndDate: values.expectedEndDate ? dayFirstOf(values.expectedEndDate) : null,
        active: true,
      },
      key,
    ),
  success: 'Wallet created successfully!',
  failure: 'An error occurred.',
});

type OfWallet = ForMember & { wallet: Wallet };

export const depositForm = form<{ amount: string }, OfWallet>({
  drafts: drafts('deposit', ({ wallet }) => wallet.walletID),
  initial: () => ({ amount: '' }),
  validate: ({ env, subject, values, attachment }) => ({
    ...(!parseAmount(values.amount).amount && { amount: NO_AMOUNT }),
    ...(!attachment &&
      ownsProfile(signedIn(env), subject.member.membershipCode) && {
        attachment: 'Proof of payment is required for deposits.',
      }),
  }),
  submit: ({ env, subject, values, attachment, key }) =>
    env.api.wallets.credit(
      {
        walletId: subject.wallet.walletID,
        amount: nairaOf(values.amount),
        evidenceOfPaymentUrl: attachment && mustExist(attachment.url),
      },
      key,
    ),
  success: 'Deposit submitted successfully for review!',
  failure: 'An error occurred during the credit transaction.',
});

export const debitForm = form<{ amount: string } & AccountValues, OfWallet>({
  drafts: drafts('debit', ({ wallet }) => wallet.walletID),
  initial: ({ subject }) => ({ amount: '', ...initialAccount(subject.member) }),
  validate({ values, subject }) {
    const { amount } = parseAmount(values.amount);
    const most = spendableIn(subject.wallet);
    if (!amount) return { amount: NO_AMOUNT };
    if (amount > most) return { amount: `The amount exceeds the NGN ${formatPlain(most)} available in this wallet.` };
    return accountProblems(values, 'Please fill in all new account details.');
  },
  submit: ({ env, subject: { wallet, member }, values, key }) =>
    env.api.wallets.debit(
      { walletID: wallet.walletID, amount: nairaOf(values.amount), accountInfo: accountOf(values, member) },
      key,
    ),
  success: 'Withdrawal submitted successfully for review!',
  failure: 'An error occurred during the debit transaction.',
});
