import type { ReactNode } from 'react';
import type { Contribution } from '../../contract/contributions';
import { formatDay } from '../../domain/days';
import { toKobo } from '../../domain/money';
import type { contributionDecision } from '../../machines/staff/contributions';
import type { ViewOf } from '../kit/actors';
import { DecisionDialog } from '../kit/DecisionDialog';
import { Itemised, type Item } from '../kit/Itemised';
import { payerOf, typeOf } from '../records/contributions';

const noun = ({ length }: Contribution[]): string => (length === 1 ? 'Contribution' : `${length} Contributions`);

const itemOf = (record: Contribution): Item => ({
  reference: record.referenceNumber,
  payer: payerOf(record),
  detail: `${typeOf(record)} · ${formatDay(record.contributionDate)}`,
  amount: toKobo(record.amountContributed),
});

export function ContributionDecision({ actor }: ViewOf<typeof contributionDecision>): ReactNode {
  return (
    <DecisionDialog actor={actor} noun={noun} takesComment>
      {(records) => <Itemised items={records.map(itemOf)} />}
    </DecisionDialog>
  );
}
