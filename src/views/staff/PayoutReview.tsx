import type { ReactNode } from 'react';
import type { PayoutReview as Review } from '../../contract/review';
import { Money } from '../kit/Money';
import { Notice } from '../kit/Notice';
import { Warnings } from '../kit/Warnings';

/** What the member has and owes. A server without the added `review` gives none of it. */
export const standingFacts = (review: Review | undefined): Record<string, ReactNode> | undefined =>
  review && {
    Savings: <Money naira={review.savings} />,
    Investment: <Money naira={review.investment} />,
    Profit: review.profit > 0 && <Money naira={review.profit} />,
    'Held for Guarantees': review.heldForGuarantees > 0 && <Money naira={review.heldForGuarantees} />,
    'Owed on Loans': <Money naira={review.owed} />,
  };

/** A first payout into the profile's own account is ordinary, so that flag alone is not a warning. */
export function PayoutFlags({ review }: { review: Review | undefined }): ReactNode {
  if (!review) return null;
  const { flags, ownInterest } = review;
  const tone = flags.every(({ code }) => code === 'NEW_ACCOUNT') ? 'info' : 'warning';
  return (
    <>
      <Warnings tone={tone} title="Check before you pay" items={flags.map(({ message }) => message)} />
      {ownInterest && <Notice tone="warning">{ownInterest}</Notice>}
    </>
  );
}
