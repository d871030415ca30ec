import type { ReactNode } from 'react';
import { formatMoney, toKobo } from '../../../domain/money';
import type { distributionDetails } from '../../../machines/staff/distributions';
import type { ViewOf } from '../../kit/actors';
import { DetailsDialog } from '../../kit/DetailsDialog';
import { Facts } from '../../kit/Facts';
import { Line, Lines } from '../../kit/Lines';
import { List, SearchInput } from '../../kit/List';
import { Money } from '../../kit/Money';
import { useScreen } from '../../kit/useScreen';
import { periodOf, workingsFacts } from '../../records/distributions';
import { nameAndCode } from '../../records/requests';

export function DistributionDetails({ actor }: ViewOf<typeof distributionDetails>): ReactNode {
  const { subject, parts } = useScreen(actor);
  const isPosted = 'reference' in subject;
  return (
    <DetailsDialog
      actor={actor}
      title={isPosted ? `Distribution ${subject.reference}` : 'Shares, Not Yet Posted'}
      subtitle={periodOf(subject)}
    >
      {isPosted && <Facts facts={workingsFacts(subject)} />}
      <SearchInput actor={parts.shares} label="Search the shares" placeholder="Name or code" />
      <List actor={parts.shares} empty="No members found.">
        {(shares) => (
          <Lines label="Shares">
            {shares.map(({ id, member, averageInvestment, percent, amount }) => (
              <Line
                key={id}
                title={nameAndCode(member)}
                detail={`Average investment ${formatMoney(toKobo(averageInvestment))} · ${percent}%`}
                amount={<Money naira={amount} />}
              />
            ))}
          </Lines>
        )}
      </List>
    </DetailsDialog>
  );
}
