// Stock is bought, returned and written down at the cost that its offer states.
import type { z } from 'zod';
import type { stockMove } from '../../../src/contract/goods';
import { ENTRY_KINDS, type EntryKind } from '../../../src/domain/books';
import { mostToMove, STOCK_MOVES, type StockMoveKind } from '../../../src/domain/goods';
import { formatMoney, kobo, ZERO } from '../../../src/domain/money';
import { sharedAccountFlags } from '../../kinds/funds/flags';
import { openPayout } from '../../kinds/payout/setOff';
import { BANK, ownAccount, stockAccount } from '../../ledger/accounts';
import { post } from '../../ledger/post';
import { accountInFull, maskAccount } from '../../people/directory/mask';
import { refuseField } from '../../platform/base/refusal';
import { takeReference } from '../../platform/write/numbers';
import { requireSecondOfficer } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { getOffer, type OfferReply } from './queries';

type Move = z.output<typeof stockMove>;

const ENTRIES: Record<StockMoveKind, EntryKind> = {
  PURCHASE: 'purchase',
  RETURN: 'stockReturn',
  WRITE_DOWN: 'stockWriteDown',
};

const AT_MOST: Record<StockMoveKind, string> = {
  PURCHASE: 'more can be bought for this offer',
  RETURN: 'can be returned: those in stock that nobody has ordered',
  WRITE_DOWN: 'can be written down: those in stock',
};

export async function moveStock(scope: WriteScope, offerId: number, move: Move): Promise<OfferReply> {
  const goods = await getOffer(scope, offerId);
  const { kind, quantity, note, accountInfo } = move;
  const most = mostToMove(goods, kind);
  if (quantity > most) throw refuseField(422, 'quantity', `At most ${most} ${AT_MOST[kind]}.`);
  const amount = kobo(goods.cost * quantity);
  const refund = kind === 'RETURN' ? (move.refund ?? amount) : ZERO;
  if (refund > amount)
    throw refuseField(422, 'refund', `The refund cannot be more than their cost of ${formatMoney(amount)}.`);
  const isPurchase = kind === 'PURCHASE';
  await requireSecondOfficer(scope, async () => ({
    permission: 'loans:update',
    summary: `${STOCK_MOVES[kind]}: ${quantity} for offer ${goods.reference}`,
    amount,
    details: {
      Item: goods.item,
      ...(isPurchase
        ? { Supplier: note, 'Pay To': accountInFull(accountInfo) }
        : { Reason: note, Refund: formatMoney(refund) }),
    },
    warnings: (await sharedAccountFlags(scope, accountInfo?.accountNumber ?? '')).map(({ message }) => message),
  }));

  const [reference, stock] = [await takeReference(scope, 'STK'), stockAccount(offerId)];
  const { id } = await scope.db
    .insertInto('stockMoves')
    .values({ cooperativeId: scope.cooperative.id, reference, offerId, kind, quantity, note, movedOn: scope.today })
    .returning('id')
    .executeTakeFirstOrThrow();
  const transfers = isPurchase
    ? [{ debit: stock, credit: BANK, amount }]
    : [
        { debit: BANK, credit: stock, amount: refund },
        { debit: ownAccount('expenses'), credit: stock, amount: kobo(amount - refund) },
      ];
  await post(scope, [
    { reference, kind: ENTRIES[kind], description: `${ENTRY_KINDS[ENTRIES[kind]]}: ${goods.item}`, transfers },
  ]);
  const account = accountInfo ? JSON.stringify(accountInfo) : null;
  if (isPurchase) await openPayout(scope, 'purchase', { reference, memberId: null, payee: note, account }, amount);
  scope.audit(
    'stock',
    { id, reference },
    { move: STOCK_MOVES[kind], quantity, amount, ...(accountInfo && { account: maskAccount(accountInfo) }) },
  );
  return getOffer(scope, offerId);
}
