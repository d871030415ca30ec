import type { ReactNode } from 'react';
import type { ClosurePreview } from '../../contract/closure';
import { kobo, toKobo } from '../../domain/money';
import { routeTo } from '../../domain/pages';
import { useApp, useViewer } from '../kit/actors';
import { Facts, HIGHLIGHT } from '../kit/Facts';
import { Money } from '../kit/Money';
import { Notice } from '../kit/Notice';
import { Warnings } from '../kit/Warnings';
import { PayoutFlags } from '../staff/PayoutReview';
import { NomineeLines } from './Nominees';

const less = (amount: number | undefined): ReactNode =>
  Boolean(amount) && (
    <>
      − <Money kobo={kobo(amount ?? 0)} />
    </>
  );

/** Where a leaver's money would go. */
export function Settlement({ preview }: { preview: ClosurePreview }): ReactNode {
  const { accountInfo: account, stillOwed, toGuarantors, toWrittenOff, waiting, payees } = preview;
  return (
    <>
      <Facts
        {...HIGHLIGHT}
        facts={{
          Savings: <Money naira={preview.savings} />,
          Investment: <Money naira={preview.investment} />,
          Profit: <Money naira={preview.profit} />,
          Wallets: <Money naira={preview.wallets} />,
          'Loans Repaid': less(toKobo(preview.loansRepaid) - (stillOwed ? toKobo(stillOwed) : 0)),
          'Paid Back to Guarantors': less(toGuarantors && toKobo(toGuarantors)),
          'Paid Toward a Write-Off': less(toWrittenOff && toKobo(toWrittenOff)),
          'Held for a Guarantee': less(waiting && toKobo(waiting)),
          Payout: <Money naira={preview.payout} textStyle="lg" fontWeight="bold" />,
          'Still Owed': Boolean(stillOwed) && <Money naira={stillOwed} fontWeight="bold" />,
          'Still to Pay Back': Boolean(preview.stillClaimed) && (
            <Money naira={preview.stillClaimed} fontWeight="bold" />
          ),
          'Pay To': account ? `${account.bankName} ${account.accountNumber}` : false,
          'Account Name': account ? account.accountName : false,
        }}
      />
      {payees && <NomineeLines nominees={payees} />}
      {Boolean(waiting) && (
        <Notice tone="info">
          What is held is paid out as the loan is repaid, or once another guarantor takes over.
        </Notice>
      )}
      <PayoutFlags review={preview.review} />
    </>
  );
}

/** An officer is led from each obstacle to the page on which it is removed. */
export function Obstacles({ obstacles, remedies = [] }: Pick<ClosurePreview, 'obstacles' | 'remedies'>): ReactNode {
  const [app, { area }] = [useApp(), useViewer()];
  const offered = remedies.filter(() => area === 'staff');
  return (
    <>
      <Warnings
        title="What stands in the way"
        items={obstacles.filter((each) => !offered.some(({ obstacle }) => obstacle === each))}
      />
      {offered.map(({ obstacle, label, target }) => (
        <Notice
          key={obstacle}
          tone="warning"
          action={{ label, onClick: () => app.send({ type: 'navigate', route: routeTo(target) }) }}
        >
          {obstacle}
        </Notice>
      ))}
    </>
  );
}
