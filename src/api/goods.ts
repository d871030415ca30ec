import type { NewOffer, NewOrder, Offer, OfferDetails, StockMove } from '../contract/goods';
import type { Page, PageRequest } from '../contract/paging';
import { path, type Client } from './client';
import { getPage } from './lists';

export interface GoodsApi {
  page(request: PageRequest, signal: AbortSignal): Promise<Page<Offer>>;
  openTo(membershipCode: string, signal: AbortSignal): Promise<Offer[]>;
  get(id: number, signal: AbortSignal): Promise<OfferDetails>;
  offer(offer: NewOffer, key: string): Promise<unknown>;
  close(id: number, key: string): Promise<unknown>;
  moveStock(id: number, move: StockMove, key: string): Promise<unknown>;
  order(id: number, order: NewOrder, key: string): Promise<unknown>;
}

export const goodsApi = (client: Client): GoodsApi => ({
  page: (request, signal) => getPage(client, 'offers/pagination', request, signal),
  openTo: (code, signal) => client.data(path`offers/member/${code}`, { signal }),
  get: (id, signal) => client.data(`offers/${id}`, { signal }),
  offer: (json, key) => client.call('offers', { method: 'post', json, key }),
  close: (id, key) => client.call(`offers/${id}/close`, { method: 'post', key }),
  moveStock: (id, json, key) => client.call(`offers/${id}/stock`, { method: 'post', json, key }),
  order: (id, json, key) => client.call(`offers/${id}/orders`, { method: 'post', json, key, asksIfRepeat: true }),
});
