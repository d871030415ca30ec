import { z } from 'zod';
import { STOCK_MOVES, type StockMoveKind } from '../domain/goods';
import { LIMITS } from '../domain/limits';
import { accountGiven } from './accounts';
import { amount, code, day, dayGiven, id, loanMonths, optionalText, positiveAmount, requiredText } from './fields';
import { goodsCount, loanDetails } from './loans';
import { pageQuery } from './paging';

const moveKind = z.enum(Object.keys(STOCK_MOVES) as StockMoveKind[]);

export const offer = z.object({
  id,
  reference: z.string(),
  item: z.string(),
  pictureUrl: z.string().nullable(),
  cost: amount.describe('This and the next three are of one'),
  price: amount,
  margin: amount,
  installmentAmount: amount,
  months: z.number(),
  quantity: z.number(),
  closesOn: day.describe('The last day for orders'),
  isOpen: z.boolean(),
  left: z.number().describe('How many can still be ordered'),
  awaitingDelivery: z.number(),
  delivered: z.number(),
  inStock: z.number(),
});
export type Offer = z.input<typeof offer>;

export const offerDetails = offer.extend({
  orders: z.array(loanDetails).describe('Those that await delivery, oldest first'),
  moves: z.array(
    z.object({
      id,
      reference: z.string(),
      kind: moveKind,
      quantity: z.number(),
      date: day,
      note: z.string(),
      reversed: z.boolean(),
    }),
  ),
});
export type OfferDetails = z.input<typeof offerDetails>;

export const newOffer = z.object({
  item: requiredText.max(200),
  pictureUrl: optionalText,
  cost: positiveAmount,
  price: positiveAmount,
  quantity: goodsCount,
  months: loanMonths,
  closesOn: dayGiven,
});
export type NewOffer = z.input<typeof newOffer>;

export const newOrder = z.object({
  membershipCode: code,
  quantity: goodsCount.default(1),
  guarantors: z.array(code).max(LIMITS.guarantors).default([]),
});
export type NewOrder = z.input<typeof newOrder>;

export const stockMove = z.object({
  kind: moveKind,
  quantity: goodsCount,
  note: requiredText.max(200).describe('The supplier of a PURCHASE, and otherwise the reason'),
  accountInfo: accountGiven.nullish().describe("For a PURCHASE: the supplier's"),
  refund: amount.nullish().describe('For a RETURN: what the supplier pays back. Without it, the whole cost'),
});
export type StockMove = z.input<typeof stockMove>;

export const offersQuery = pageQuery(['closesOn']);
