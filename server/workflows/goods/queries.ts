import { sql, type InferResult } from 'kysely';
import type { z } from 'zod';
import type { offer, offerDetails, offersQuery } from '../../../src/contract/goods';
import type { Page } from '../../../src/contract/paging';
import { planInstallments } from '../../../src/domain/installments';
import { LIMITS } from '../../../src/domain/limits';
import { kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { getLoanDetails } from '../../kinds/loan/queries';
import { fileUrl } from '../../people/files/attach';
import { notFound } from '../../platform/base/refusal';
import { matches, paginate } from '../../platform/db/paging';
import type { Scope } from '../../platform/write/scope';

export type OfferReply = z.output<typeof offer>;
export type OfferRow = InferResult<ReturnType<typeof offersIn>>[number];

const countOf = (rows: string) =>
  sql<number>`(select cast(coalesce(sum(quantity), 0) as integer) from ${sql.raw(rows)} and offer_id = offers.id)`;

const offersIn = ({ db, cooperative }: Scope) =>
  db
    .selectFrom('offers')
    .selectAll()
    .select([
      countOf(`loans where status = 'PENDING'`).as('awaitingDelivery'),
      countOf(`loans where status in ('APPROVED', 'CLOSED')`).as('delivered'),
      countOf(`stock_moves where reversed = 0 and kind = 'PURCHASE'`).as('bought'),
      countOf(`stock_moves where reversed = 0 and kind <> 'PURCHASE'`).as('removed'),
    ])
    .where('cooperativeId', '=', cooperative.id)
    .orderBy('id', 'desc');

const present = (scope: Scope, row: OfferRow): OfferReply => ({
  ...row,
  pictureUrl: fileUrl(scope, row.pictureFileId),
  margin: kobo(row.price - row.cost),
  installmentAmount: mustExist(
    planInstallments({ amount: row.price, tenor: row.months, option: 'MONTHLY' }, scope.today)[0],
  ).amount,
  isOpen: scope.today <= row.closesOn,
  left: row.quantity - row.awaitingDelivery - row.delivered,
  inStock: row.bought - row.removed - row.delivered,
});

export const getOffer = async (scope: Scope, id: number): Promise<OfferReply> =>
  present(
    scope,
    await offersIn(scope)
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => notFound('The offer')),
  );

export const openOffers = async (scope: Scope): Promise<OfferReply[]> =>
  (await offersIn(scope).where('closesOn', '>=', scope.today).limit(LIMITS.perPage).execute()).map((row) =>
    present(scope, row),
  );

export function pageOfOffers(scope: Scope, query: z.output<typeof offersQuery>): Promise<Page<OfferReply>> {
  const list = query.search
    ? offersIn(scope).where(matches(query.search, ['searchText', 'reference']))
    : offersIn(scope);
  return paginate(list, query, (rows) => rows.map((row) => present(scope, row)));
}

export async function getOfferDetails(scope: Scope, id: number): Promise<z.output<typeof offerDetails>> {
  const shown = await getOffer(scope, id);
  const orders = await scope.db
    .selectFrom('loans')
    .select('reference')
    .where('offerId', '=', id)
    .where('status', '=', 'PENDING')
    .orderBy('id')
    .limit(LIMITS.deskItems)
    .execute();
  const moves = await scope.db
    .selectFrom('stockMoves')
    .selectAll()
    .where('offerId', '=', id)
    .orderBy('id', 'desc')
    .execute();
  return {
    ...shown,
    orders: await getLoanDetails(
      scope,
      orders.map(({ reference }) => reference),
    ),
    moves: moves.map((move) => ({ ...move, date: move.movedOn, reversed: move.reversed === 1 })),
  };
}
