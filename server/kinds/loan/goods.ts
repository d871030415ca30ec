// An order of goods is a loan that is paid out of stock.
import { formatMoney, kobo, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { plural } from '../../../src/domain/text';
import { balances, loanAccount, marginAccount, stockAccount } from '../../ledger/accounts';
import { post } from '../../ledger/post';
import { alertMember } from '../../people/notices/members';
import { Refusal } from '../../platform/base/refusal';
import { distinct, inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import type { Ruled } from '../../requests/decide';
import type { RowOf } from '../../requests/kinds';
import type { LoanReply } from './queries';

type Loan = RowOf<'loan'>;

const costOf = ({ amount, margin }: Loan): Kobo => kobo(amount - (margin ?? 0));

/** For a query on loans as `record`: it is no order, or there is stock for it. */
export const CAN_BE_DELIVERED = `(offer_id is null or amount - margin <= (select balance from accounts
  where accounts.cooperative_id = record.cooperative_id and owner_id = offer_id and kind = 'stock'))`;

/** Returns a look-up of what each order is for. */
export async function goodsOf(scope: Scope, loans: readonly Loan[]): Promise<(loan: Loan) => LoanReply['goods']> {
  const offerIds = distinct(loans.flatMap(({ offerId }) => offerId ?? []));
  const offers = await inChunks(offerIds, (ids) =>
    scope.db.selectFrom('offers').select(['id', 'item']).where('id', 'in', ids).execute(),
  );
  const totalsOf = await balances(scope, offerIds.map(stockAccount));
  return (loan) => {
    const offer = offers.find(({ id }) => id === loan.offerId);
    if (!offer) return undefined;
    const [cost, margin, quantity] = [costOf(loan), mustExist(loan.margin), mustExist(loan.quantity)];
    return {
      offerId: offer.id,
      item: offer.item,
      quantity,
      cost,
      margin,
      isInStock: totalsOf(stockAccount(offer.id)).balance >= cost,
    };
  };
}

/** Makes the sale and the debt. The cooperative can sell only what it owns. */
export async function deliver(scope: WriteScope, order: Ruled<'loan'>): Promise<void> {
  const { offerId, item, cost, margin, isInStock } = mustExist((await goodsOf(scope, [order]))(order));
  const { id, reference, member, amount } = order;
  if (!isInStock)
    throw new Refusal(422, `There is not enough of ${item} in stock to deliver ${reference}. Buy it first.`);
  const transfers = [
    { debit: loanAccount(id), credit: stockAccount(offerId), amount: cost },
    { debit: loanAccount(id), credit: marginAccount(id), amount: margin },
  ];
  await post(scope, [{ reference, kind: 'sale', memberId: member.id, transfers }]);
  const news = `Your order ${reference} of ${item} is delivered. You owe ${formatMoney(amount)}, over ${plural(order.tenor, 'month')}.`;
  alertMember(scope, member, 'Your order is delivered', news, { page: 'loans' });
}
