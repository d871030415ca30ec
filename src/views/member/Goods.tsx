import type { ReactNode } from 'react';
import { memberGoods } from '../../machines/member/goods';
import type { ViewOf } from '../kit/actors';
import { Actions, Card, Cards } from '../kit/Card';
import { Facts } from '../kit/Facts';
import { Empty, Loaded } from '../kit/Loaded';
import { Page } from '../kit/Page';
import { useScreen } from '../kit/useScreen';
import { offerFacts, OfferPicture, offerStatus } from '../records/goods';
import { MemberButton } from './MemberButton';
import { OrderForm } from './OrderForm';

export default function Goods({ actor }: ViewOf<typeof memberGoods>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  return (
    <Page title="Goods" subtitle="The cooperative buys, and sells to you at a price that you pay by the month.">
      <Loaded actor={parts.offers}>
        {(offers) =>
          offers.length === 0 ? (
            <Empty text="Nothing is on offer just now." />
          ) : (
            <Cards>
              {offers.map((offer) => (
                <Card key={offer.id} title={offer.item} status={offerStatus(offer)}>
                  <OfferPicture offer={offer} />
                  <Facts facts={offerFacts(offer)} />
                  <Actions>
                    <MemberButton
                      screen={actor}
                      aria-label={`Order ${offer.item}`}
                      opens={(member) => memberGoods.open('order', { offer, member })}
                    >
                      Order
                    </MemberButton>
                  </Actions>
                </Card>
              ))}
            </Cards>
          )
        }
      </Loaded>
      {dialogs.order && <OrderForm actor={dialogs.order} />}
    </Page>
  );
}
