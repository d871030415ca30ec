import type { z } from 'zod';
import type { newOffer, newOrder } from '../../../src/contract/goods';
import { addDays, formatDay } from '../../../src/domain/days';
import { formatMoney, kobo, MAX_AMOUNT } from '../../../src/domain/money';
import { asPayout } from '../../kinds/funds/payouts';
import type { LoanReply } from '../../kinds/loan/queries';
import { applyForCredit } from '../../kinds/loan/request';
import { extendConfiguration } from '../../people/configurations/loanKinds';
import { memberByCode } from '../../people/directory/members';
import { attachPicture } from '../../people/files/attach';
import { Refusal, refuseField } from '../../platform/base/refusal';
import { searchTextOf } from '../../platform/db/paging';
import { takeReference } from '../../platform/write/numbers';
import type { WriteScope } from '../../platform/write/write';
import { getOffer, type OfferReply } from './queries';

export async function openOffer(
  scope: WriteScope,
  { pictureUrl, ...terms }: z.output<typeof newOffer>,
): Promise<OfferReply> {
  const { item, cost, price, quantity, closesOn } = terms;
  if (price < cost) throw refuseField(422, 'price', 'The price cannot be below the cost.');
  if (price * quantity > MAX_AMOUNT)
    throw refuseField(422, 'quantity', 'An offer cannot come to more than ₦100 billion.');
  if (closesOn < scope.today) throw refuseField(422, 'closesOn', 'The closing day cannot be before today.');
  const reference = await takeReference(scope, 'OFR');
  const pictureFileId = await attachPicture(scope, pictureUrl, null, 'pictureUrl');
  const { id } = await scope.db
    .insertInto('offers')
    .values({ ...terms, cooperativeId: scope.cooperative.id, reference, searchText: searchTextOf(item), pictureFileId })
    .returning('id')
    .executeTakeFirstOrThrow();
  await extendConfiguration(scope, { sellsGoods: true });
  scope.audit('offer', { id, reference }, { item, quantity, cost: formatMoney(cost), price: formatMoney(price) });
  return getOffer(scope, id);
}

/** Its orders stand. */
export async function closeOffer(scope: WriteScope, id: number): Promise<OfferReply> {
  const { reference, isOpen } = await getOffer(scope, id);
  if (!isOpen) throw new Refusal(409, `${reference} has already closed.`);
  await scope.db
    .updateTable('offers')
    .set({ closesOn: addDays(scope.today, -1) })
    .where('id', '=', id)
    .execute();
  scope.audit('offer', { id, reference });
  return getOffer(scope, id);
}

/** A cooperative has one writer at a time, so two members cannot both take the last one. */
export async function placeOrder(
  scope: WriteScope,
  offerId: number,
  { membershipCode, quantity, guarantors }: z.output<typeof newOrder>,
): Promise<LoanReply> {
  const [{ item, price, margin, months, isOpen, left, closesOn }, member] = [
    await getOffer(scope, offerId),
    await memberByCode(scope, membershipCode),
  ];
  if (!isOpen) throw new Refusal(409, `Orders for ${item} closed on ${formatDay(closesOn)}.`);
  if (quantity > left)
    throw refuseField(
      409,
      'quantity',
      left === 0 ? `${item} is sold out.` : `Only ${left} of ${item} can still be ordered.`,
    );
  const asked = asPayout(scope, member, { requestAmount: kobo(price * quantity), priority: 'MEDIUM', comment: null });
  return applyForCredit(scope, member, {
    draft: {
      ...asked,
      account: null,
      tenor: months,
      repaymentOption: 'MONTHLY',
      offerId,
      quantity,
      margin: kobo(margin * quantity),
    },
    guarantors,
    fields: { amount: 'quantity', guarantors: 'guarantors' },
  });
}
