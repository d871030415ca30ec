// How an offer of goods reads, in the portal and the back office alike.
import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Offer } from '../../contract/goods';
import { formatDay } from '../../domain/days';
import { plural } from '../../domain/text';
import { Money } from '../kit/Money';

export const offerStatus = ({ isOpen, left }: Offer): string => (!isOpen ? 'Closed' : left > 0 ? 'Open' : 'Sold Out');

export function OfferPicture({ offer }: { offer: Offer }): ReactNode {
  return (
    offer.pictureUrl && (
      <chakra.img
        src={offer.pictureUrl}
        alt=""
        loading="lazy"
        w="full"
        h="40"
        objectFit="contain"
        bg="bg.muted"
        borderRadius="l2"
      />
    )
  );
}

export const offerFacts = (offer: Offer): Record<string, ReactNode> => ({
  Cost: <Money naira={offer.cost} />,
  Margin: <Money naira={offer.margin} />,
  Price: <Money naira={offer.price} fontWeight="bold" />,
  Installment: (
    <>
      <Money naira={offer.installmentAmount} /> for {plural(offer.months, 'month')}
    </>
  ),
  'Left to Order': `${offer.left} of ${offer.quantity}`,
  'Closing Day': formatDay(offer.closesOn),
});
