import type { ReactNode } from 'react';
import type { Member } from '../../contract/members';
import type { Naira } from '../../domain/money';
import { fundsOf } from '../../machines/member/figures';
import { Facts } from '../kit/Facts';
import { Money } from '../kit/Money';

const less = (amount: Naira | undefined): ReactNode =>
  Boolean(amount) && (
    <>
      − <Money naira={amount} />
    </>
  );

/** Why available savings are less than savings. */
export function AvailableSavings({ member }: { member: Member }): ReactNode {
  return (
    <Facts
      facts={{
        Savings: <Money naira={member.savingsBalance} />,
        'Pending withdrawals': less(member.reservedSavings),
        'Held for guarantees': less(member.heldForGuarantees),
        'Owed on loans': less(member.outstandingLoanBalance),
        'Available Savings': <Money kobo={fundsOf(member).availableSavings} textStyle="lg" fontWeight="bold" />,
      }}
    />
  );
}
