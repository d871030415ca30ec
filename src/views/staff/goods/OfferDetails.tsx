import { Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { OfferDetails as Details } from '../../../contract/goods';
import { formatDay } from '../../../domain/days';
import { STOCK_MOVES, type StockMoveKind } from '../../../domain/goods';
import { leftToAnother } from '../../../machines/staff/deciding';
import { offerDetails } from '../../../machines/staff/goods';
import { decidableLoan, guarantorsYetToAccept } from '../../../machines/staff/loanDecision';
import { useViewer, type ViewOf } from '../../kit/actors';
import { Actions } from '../../kit/Card';
import { OpenVerdicts } from '../../kit/DecisionDialog';
import { DetailsDialog } from '../../kit/DetailsDialog';
import { Facts } from '../../kit/Facts';
import { Line, Lines } from '../../kit/Lines';
import { Loaded } from '../../kit/Loaded';
import { Money } from '../../kit/Money';
import { OpenButton } from '../../kit/OpenButton';
import { StatusBadge } from '../../kit/StatusBadge';
import { useScreen } from '../../kit/useScreen';
import { OrderForm } from '../../member/OrderForm';
import { offerFacts, OfferPicture } from '../../records/goods';
import { nameAndCode } from '../../records/requests';
import { approvalOf, LoanDecision } from '../loans/LoanDecision';
import { OfferClosing, StockForm } from './GoodsForms';

type Props = ViewOf<typeof offerDetails>;

const MOVED = { PURCHASE: 'Bought', RETURN: 'Returned', WRITE_DOWN: 'Wrote down' };

function waitingFor(order: Details['orders'][number]): string | undefined {
  if (guarantorsYetToAccept(order).length > 0) return 'Waits for its guarantors';
  return order.goods?.isInStock ? undefined : 'Waits for stock';
}

function Stock({ actor, offer }: Props & { offer: Details }): ReactNode {
  const viewer = useViewer();
  return (
    <>
      <Grid templateColumns={{ md: '1fr 1fr' }} columnGap="8">
        <Facts facts={offerFacts(offer)} />
        <div>
          <OfferPicture offer={offer} />
          <Facts
            facts={{
              'In Stock': offer.inStock,
              'Awaiting Delivery': offer.awaitingDelivery,
              Delivered: offer.delivered,
            }}
          />
        </div>
      </Grid>
      <Actions>
        {(Object.keys(STOCK_MOVES) as StockMoveKind[]).map((kind) => (
          <OpenButton
            key={kind}
            quiet={kind !== 'PURCHASE'}
            screen={actor}
            opens={offerDetails.open('stock', { offer, kind })}
          >
            {STOCK_MOVES[kind]}
          </OpenButton>
        ))}
        <OpenButton quiet screen={actor} opens={offerDetails.open('order', { offer })}>
          Enter an Order
        </OpenButton>
        <OpenButton quiet screen={actor} opens={offerDetails.open('closing', offer)}>
          Close Offer
        </OpenButton>
      </Actions>
      {offer.orders.length > 0 && <Text fontWeight="semibold">Orders to deliver</Text>}
      <Lines label="Orders">
        {offer.orders.map((order) => (
          <Line
            key={order.id}
            title={nameAndCode(order.loanRequester)}
            detail={[
              order.loanReferenceNumber,
              `Quantity ${order.goods?.quantity}`,
              waitingFor(order),
              leftToAnother(viewer, decidableLoan(order)),
            ]
              .filter(Boolean)
              .join(' · ')}
            amount={<Money naira={order.requestAmount} />}
          >
            <OpenVerdicts
              screen={actor}
              approve={approvalOf(order)}
              about={order.loanReferenceNumber}
              opens={(verdict) => offerDetails.open('decision', { request: order, verdict })}
            />
          </Line>
        ))}
      </Lines>
      {offer.moves.length > 0 && <Text fontWeight="semibold">Stock</Text>}
      <Lines label="Stock">
        {offer.moves.map(({ id, kind, quantity, note, reference, date, reversed }) => (
          <Line
            key={id}
            title={`${MOVED[kind]} ${quantity}: ${note}`}
            detail={`${reference} · ${formatDay(date)}`}
            status={reversed && <StatusBadge status="Reversed" />}
          />
        ))}
      </Lines>
    </>
  );
}

export function OfferDetails({ actor }: Props): ReactNode {
  const { subject, parts, dialogs } = useScreen(actor);
  return (
    <>
      <DetailsDialog actor={actor} title={subject.item} subtitle={subject.reference}>
        <Loaded actor={parts.offer}>{(offer) => <Stock actor={actor} offer={offer} />}</Loaded>
      </DetailsDialog>
      {dialogs.decision && <LoanDecision actor={dialogs.decision} />}
      {dialogs.stock && <StockForm actor={dialogs.stock} />}
      {dialogs.order && <OrderForm actor={dialogs.order} />}
      {dialogs.closing && <OfferClosing actor={dialogs.closing} />}
    </>
  );
}
