import { newOffer, newOrder, stockMove } from '../../../src/contract/goods';
import { loanDecision } from '../../../src/contract/loans';
import type { Day } from '../../../src/domain/days';
import { decideLoan } from '../../kinds/loan/decide';
import { openOffer, placeOrder } from '../../workflows/goods/offers';
import { moveStock } from '../../workflows/goods/stock';
import { at } from './calendar';
import { ADMIN, TREASURER, type Person } from './cast';
import { BINTA, OKON, WALE } from './creditCircle';
import { sampleAccount } from './profiles';
import { layOutPlacard } from './receipts/placard';
import { toPng } from './receipts/png';
import { upload } from './receipts/upload';
import { repayment } from './repayment';
import { monthsFrom } from './shortHistory';
import { act, ownCode, type Area, type Happening, type Society } from './story';

const RICE = { item: 'Rice, 25 kg', cost: 27_000, price: 30_000, quantity: 10, months: 6 };

const PURCHASE = {
  kind: 'PURCHASE',
  quantity: 5,
  note: 'Sample Mills',
  accountInfo: sampleAccount({ firstName: 'Sample', lastName: 'Mills' }, 'Jaiz Bank', 800),
};

/** An offer that is still open. Five bags were bought: two are delivered and being repaid, and one is ordered. */
export const goods: Area = ({ calendar }) => {
  let offerId = 0;
  async function open(society: Society): Promise<void> {
    const pictureUrl = await upload(society, TREASURER, toPng(layOutPlacard('Rice', '25 kg')));
    const terms = newOffer.parse({ ...RICE, pictureUrl, closesOn: calendar.day(2, 28) });
    offerId = (await society.as(TREASURER, 'goods.offer', (scope) => openOffer(scope, terms))).id;
  }

  const ordered = (order: { borrower: Person; reference: string }, day: Day): Happening =>
    act(at(day, 12), order.borrower, 'goods.order', async (scope) => {
      const placed = await placeOrder(scope, offerId, newOrder.parse({ membershipCode: ownCode(scope) }));
      order.reference = placed.loanReferenceNumber;
    });

  function sold(borrower: Person, month: number): Happening[] {
    const order = { borrower, reference: '' };
    return [
      ordered(order, calendar.day(month, 9)),
      act(at(calendar.day(month, 26), 15), ADMIN, 'loans.decide', (scope) => {
        const delivery = {
          loanReferenceNumber: order.reference,
          requestStatus: 'APPROVED',
          approvedAmount: RICE.price,
        };
        return decideLoan(scope, loanDecision.parse(delivery));
      }),
      ...monthsFrom(month + 1).flatMap((each) => repayment(order, calendar.day(each, 25), 1)),
    ];
  }

  return [
    { at: at(calendar.day(-5, 6), 11), run: open },
    act(at(calendar.day(-5, 15), 11), TREASURER, 'goods.moveStock', (scope) =>
      moveStock(scope, offerId, stockMove.parse(PURCHASE)),
    ),
    ...sold(OKON, -4),
    ...sold(BINTA, -3),
    ordered({ borrower: WALE, reference: '' }, calendar.daysAgo(1)),
  ];
};
