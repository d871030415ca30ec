import type { Offer } from '../../contract/goods';
import type { Member } from '../../contract/members';
import { LIMITS } from '../../domain/limits';
import { guarantorsNeeded, limitProblem, missingGuarantors } from '../../domain/loans';
import { kobo, toKobo, type Kobo } from '../../domain/money';
import { codeKey } from '../../domain/text';
import { activeMember, holds } from '../env';
import { drafts } from '../kit/drafts';
import { form } from '../kit/form';
import type { Filled } from '../kit/formSetup';
import { required } from '../kit/required';
import { resource } from '../kit/resource';
import { screen } from '../kit/screen';
import { codesIn, countProblem } from '../kit/typed';
import { portalCanAct } from '../viewer';
import { borrowerOf, configurationOf } from './figures';
import { LOAD_MEMBER, type ForMember } from './ownProfile';

type Values = Record<'membershipCode' | 'quantity' | 'guarantors', string>;

/** Without a member, an officer enters the order and types the code. */
type Subject = { offer: Offer } & Partial<ForMember>;

export interface OrderQuote extends Record<'cost' | 'margin' | 'price' | 'installment', Kobo> {
  /** Unknown where an officer enters it. The server then says. */
  guarantorsNeeded?: number;
  overLimit?: string;
}

export function quoteOrder({
  env,
  subject: { offer },
  data: member,
  values,
}: Filled<Values, Subject, Member | undefined>): OrderQuote {
  const quantity = countProblem('', values.quantity, LIMITS.goods) ? 0 : Number(values.quantity);
  const [cost, price] = [kobo(toKobo(offer.cost) * quantity), kobo(toKobo(offer.price) * quantity)];
  const quote = { cost, price, margin: kobo(price - cost), installment: kobo(Math.floor(price / offer.months)) };
  const policy = member && configurationOf(env, member)?.loanPolicy;
  if (!member || !policy) return quote;
  const borrower = borrowerOf(member);
  return {
    ...quote,
    guarantorsNeeded: guarantorsNeeded(price, borrower, policy),
    overLimit: limitProblem(price, borrower, policy),
  };
}

export const orderForm = form<Values, Subject, Member | undefined>({
  drafts: drafts('order', ({ offer }) => offer.id),
  isOffered: ({ env, subject: { offer, member } }) =>
    offer.isOpen && offer.left > 0 && (member ? portalCanAct(env.viewer) : holds(env, 'loans:update')),
  load: {
    ...LOAD_MEMBER,
    run: async ({ env, subject: { member } }, signal) =>
      member && LOAD_MEMBER.run({ env, subject: { member } }, signal),
  },
  initial: ({ subject }) => ({ membershipCode: subject.member?.membershipCode ?? '', quantity: '1', guarantors: '' }),
  validate(filled) {
    const [{ values, subject }, { overLimit, guarantorsNeeded: needed = 0 }] = [filled, quoteOrder(filled)];
    return {
      ...required(values, { membershipCode: 'Membership Code' }),
      quantity: countProblem('Quantity', values.quantity, subject.offer.left) ?? overLimit,
      guarantors: codesIn(values.guarantors).length < needed ? missingGuarantors(needed) : undefined,
    };
  },
  submit(filled) {
    const { env, subject, values, key } = filled;
    const guarantors = quoteOrder(filled).guarantorsNeeded === 0 ? [] : codesIn(values.guarantors);
    return env.api.goods.order(
      subject.offer.id,
      { membershipCode: codeKey(values.membershipCode), quantity: Number(values.quantity), guarantors },
      key,
    );
  },
  success: 'The order is placed. Follow it under Loans.',
  failure: 'Could not place the order.',
});

export const openOffers = resource<Offer[]>({
  load: ({ env }, signal) => env.api.goods.openTo(activeMember(env).membershipCode, signal),
  failure: 'Could not load the offers.',
});

export const memberGoods = screen({ parts: { offers: openOffers }, dialogs: { order: orderForm } });
