import type { Offer, OfferDetails } from '../../contract/goods';
import { mostToMove, type StockMoveKind } from '../../domain/goods';
import { LIMITS } from '../../domain/limits';
import type { PageParams } from '../../domain/pages';
import { holds, type Opened } from '../env';
import { confirmation } from '../kit/confirmation';
import { drafts } from '../kit/drafts';
import { form } from '../kit/form';
import { pagedList } from '../kit/pagedList';
import { required } from '../kit/required';
import { resource } from '../kit/resource';
import { screen } from '../kit/screen';
import { amountProblem, countProblem, dayFirstOf, dayProblem, nairaOf, positiveProblem } from '../kit/typed';
import { orderForm } from '../member/goods';
import {
  accountOf,
  accountProblems,
  initialAccount,
  isAccountGiven,
  type AccountValues,
} from '../member/payoutAccount';
import { loanDecision } from './loanDecision';

const sells = ({ env }: Opened): boolean => holds(env, 'loans:update');

export const offerList = pagedList<Offer, PageParams>({
  opening: ({ search }) => ({ search }),
  load: ({ env }, request, signal) => env.api.goods.page(request, signal),
  failure: 'Could not load the offers.',
});

export const offerRecord = resource<OfferDetails, Offer>({
  load: ({ env, subject }, signal) => env.api.goods.get(subject.id, signal),
  failure: 'Could not load the offer.',
});

export const OFFER_LABELS = {
  item: 'Item',
  cost: 'Cost of One',
  price: 'Price of One',
  quantity: 'How Many',
  months: 'Months',
  closesOn: 'Closing Day',
};

export const offerForm = form<Record<keyof typeof OFFER_LABELS, string>>({
  drafts: drafts('offer'),
  isOffered: sells,
  initial: () => ({ item: '', cost: '', price: '', quantity: '', months: '', closesOn: '' }),
  validate: ({ values }) => ({
    cost: positiveProblem(OFFER_LABELS.cost, values.cost),
    price: positiveProblem(OFFER_LABELS.price, values.price),
    quantity: countProblem(OFFER_LABELS.quantity, values.quantity, LIMITS.goods),
    months: countProblem(OFFER_LABELS.months, values.months, LIMITS.loanMonths),
    closesOn: dayProblem(OFFER_LABELS.closesOn, values.closesOn),
    ...required(values, OFFER_LABELS),
  }),
  submit: ({ env, values, attachment, key }) =>
    env.api.goods.offer(
      {
        item: values.item.trim(),
        pictureUrl: attachment?.url,
        cost: nairaOf(values.cost),
        price: nairaOf(values.price),
        quantity: Number(values.quantity),
        months: Number(values.months),
        closesOn: dayFirstOf(values.closesOn),
      },
      key,
    ),
  success: 'The offer is open.',
  failure: 'Could not open the offer.',
});

export const offerClosing = confirmation<Offer>({
  isOffered: (opened) => sells(opened) && opened.subject.isOpen,
  submit: ({ env, subject, key }) => env.api.goods.close(subject.id, key),
  success: 'The offer is closed.',
  failure: 'Could not close the offer.',
});

export interface StockSubject {
  offer: Offer;
  kind: StockMoveKind;
}
type StockValues = Record<'quantity' | 'note' | 'refund', string> & AccountValues;

export const noteLabel = (kind: StockMoveKind): string => (kind === 'PURCHASE' ? 'Supplier' : 'Reason');

export const stockForm = form<StockValues, StockSubject>({
  drafts: drafts('stock', ({ offer, kind }) => `${offer.id} ${kind}`),
  isOffered: (opened) => sells(opened) && mostToMove(opened.subject.offer, opened.subject.kind) > 0,
  initial: ({ subject: { offer, kind } }) => ({
    quantity: String((kind === 'PURCHASE' && Math.max(offer.awaitingDelivery - offer.inStock, 0)) || ''),
    note: '',
    refund: '',
    ...initialAccount(undefined),
  }),
  validate: ({ subject: { offer, kind }, values }) => ({
    quantity: countProblem('Quantity', values.quantity, mostToMove(offer, kind)),
    refund: amountProblem('Refund', values.refund),
    ...required(values, { note: noteLabel(kind) }),
    ...(isAccountGiven(values) && accountProblems(values, "Give all of the supplier's account, or none of it.")),
  }),
  submit: ({ env, subject: { offer, kind }, values, key }) =>
    env.api.goods.moveStock(
      offer.id,
      {
        kind,
        quantity: Number(values.quantity),
        note: values.note.trim(),
        ...(isAccountGiven(values) && { accountInfo: accountOf(values, undefined) }),
        ...(values.refund.trim() && { refund: nairaOf(values.refund) }),
      },
      key,
    ),
  success: ({ kind }) =>
    kind === 'PURCHASE' ? 'The stock is in the books, and its payout is due.' : 'It is in the books.',
  failure: 'Could not record this.',
});

export const offerDetails = screen({
  parts: { offer: offerRecord },
  dialogs: { decision: loanDecision, stock: stockForm, order: orderForm, closing: offerClosing },
});

export const staffGoods = screen({ parts: { list: offerList }, dialogs: { add: offerForm, details: offerDetails } });
