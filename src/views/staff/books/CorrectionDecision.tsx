import type { ReactNode } from 'react';
import type { Correction } from '../../../contract/corrections';
import { formatDay } from '../../../domain/days';
import { fullName } from '../../../domain/text';
import type { correctionDecision } from '../../../machines/staff/corrections';
import type { ViewOf } from '../../kit/actors';
import { DecisionDialog } from '../../kit/DecisionDialog';
import { Facts } from '../../kit/Facts';
import { Money } from '../../kit/Money';
import { nameAndCode, Outcome } from '../../records/requests';
import { Postings } from './Journal';

export function CorrectionSummary({ correction }: { correction: Correction }): ReactNode {
  const { summary, reason, amount, date, entry, requestedBy, status, processingComment } = correction;
  return (
    <Facts
      facts={{
        Correction: summary,
        Reason: reason,
        ...(entry && {
          Entry: entry.description,
          Member: entry.member !== null && nameAndCode(entry.member),
          'Booked On': formatDay(entry.date),
          Lines: <Postings lines={entry.lines} />,
        }),
        Amount: <Money naira={amount} fontWeight="bold" />,
        Date: date !== null && formatDay(date),
        'Asked By': fullName(requestedBy),
        Status: status !== 'PENDING' && <Outcome status={status} comment={processingComment} />,
      }}
    />
  );
}

export function CorrectionDecision({ actor }: ViewOf<typeof correctionDecision>): ReactNode {
  return (
    <DecisionDialog actor={actor} noun={() => 'Correction'} about={({ reference }) => reference} reader="Whoever asked">
      {(correction) => <CorrectionSummary correction={correction} />}
    </DecisionDialog>
  );
}
