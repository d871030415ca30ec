import { kobo, ZERO, type Kobo } from './money';

/** What happens to an offer's stock apart from a delivery, with its name on screen. */
export const STOCK_MOVES = { PURCHASE: 'Buy Stock', RETURN: 'Return Stock', WRITE_DOWN: 'Write Down' } as const;
export type StockMoveKind = keyof typeof STOCK_MOVES;

/** The part of a sale's margin that lies in what is still owed. It is rounded up, so no kobo is income before it is paid. */
export function unearnedMargin(margin: Kobo, price: Kobo, owed: Kobo): Kobo {
  if (margin === 0) return ZERO;
  return kobo(Number((BigInt(margin) * BigInt(owed) + BigInt(price) - 1n) / BigInt(price)));
}

type Counts = Record<'quantity' | 'inStock' | 'delivered' | 'awaitingDelivery', number>;

/** Only what nobody has ordered can be returned. Goods that are lost are written down whether ordered or not. */
export function mostToMove({ quantity, inStock, delivered, awaitingDelivery }: Counts, kind: StockMoveKind): number {
  const most = { PURCHASE: quantity - inStock - delivered, RETURN: inStock - awaitingDelivery, WRITE_DOWN: inStock };
  return Math.max(most[kind], 0);
}
