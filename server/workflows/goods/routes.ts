import { z } from 'zod';
import { idParams, memberParams } from '../../../src/contract/fields';
import { newOffer, newOrder, offer, offerDetails, offersQuery, stockMove } from '../../../src/contract/goods';
import { loan } from '../../../src/contract/loans';
import { pageOf } from '../../../src/contract/paging';
import { memberIdOf } from '../../people/directory/members';
import { memberInBodyOrStaffWith, staffWith, thatMemberOrStaffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { closeOffer, openOffer, placeOrder } from './offers';
import { getOfferDetails, openOffers, pageOfOffers } from './queries';
import { moveStock } from './stock';

export function goodsRoutes(routes: Routes): void {
  const [viewers, sellers] = [staffWith('loans:view', 'loans:update'), staffWith('loans:update')];

  routes.write(
    'POST /offers',
    {
      summary: 'Offer goods on credit',
      access: sellers,
      action: 'goods.offer',
      body: newOffer,
      reply: offer,
      status: 201,
    },
    (scope, { body }) => openOffer(scope, body),
  );

  routes.write(
    'POST /offers/:id/close',
    {
      summary: 'Take no more orders for an offer',
      access: sellers,
      action: 'goods.close',
      params: idParams,
      reply: offer,
    },
    (scope, { params }) => closeOffer(scope, params.id),
  );

  routes.write(
    'POST /offers/:id/stock',
    {
      summary: 'Buy stock for an offer, return it to its supplier, or write it down',
      access: sellers,
      action: 'goods.moveStock',
      params: idParams,
      body: stockMove,
      mayDefer: true,
      reply: offer,
    },
    (scope, { params, body }) => moveStock(scope, params.id, body),
  );

  routes.write(
    'POST /offers/:id/orders',
    {
      summary: 'Order goods. The order is a pending loan, whose approval is its delivery',
      access: memberInBodyOrStaffWith('loans:update'),
      action: 'goods.order',
      params: idParams,
      body: newOrder,
      reply: loan,
      status: 201,
    },
    (scope, { params, body }) => placeOrder(scope, params.id, body),
  );

  routes.read(
    'GET /offers/pagination',
    { summary: 'List the offers of goods, newest first', access: viewers, query: offersQuery, reply: pageOf(offer) },
    (scope, { query }) => pageOfOffers(scope, query),
  );

  routes.read(
    'GET /offers/member/:membershipCode',
    {
      summary: "List the open offers of a member's cooperative",
      access: thatMemberOrStaffWith('loans:view', 'loans:update'),
      params: memberParams,
      reply: z.array(offer),
    },
    async (scope, { params }) => {
      await memberIdOf(scope, params);
      return openOffers(scope);
    },
  );

  routes.read(
    'GET /offers/:id',
    {
      summary: 'Read an offer, with its stock and the orders that await delivery',
      access: viewers,
      params: idParams,
      reply: offerDetails,
    },
    (scope, { params }) => getOfferDetails(scope, params.id),
  );
}
