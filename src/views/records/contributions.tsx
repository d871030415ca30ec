// How a contribution reads, in the portal and the back office alike.
import { Box, Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Contribution } from '../../contract/contributions';
import type { Proof } from '../../machines/kit/proofViewer';
import type { Column } from '../kit/DataTable';
import { Money } from '../kit/Money';
import { TwoLines } from '../kit/Person';
import { captionOf, cautionsOn, DayCell, Outcome } from './requests';

export const typeOf = (record: Contribution): string => (record.refund ? 'Extra Savings' : 'Contribution');

const DIVERTED = {
  contribution: 'Deducted for a month that was already paid',
  repayment: 'Deducted for a loan, beyond what was owed',
};

/** What is unusual about it. */
export function remarkOn({ beforeMembership, divertedFrom }: Contribution): string | undefined {
  if (beforeMembership) return 'Before the membership: counts toward no loan or withdrawal';
  return divertedFrom ? DIVERTED[divertedFrom] : undefined;
}

/** The split is made on approval, so until then there is none to show. */
export function Breakdown({ record }: { record: Contribution }): ReactNode {
  if (record.contributionStatus !== 'APPROVED') return null;
  return (
    <Box textStyle="xs" whiteSpace="nowrap">
      <Box>
        Saved: <Money naira={record.amountSaved} />
      </Box>
      <Box>
        Invested: <Money naira={record.amountInvested} />
      </Box>
    </Box>
  );
}

export const DATE_COLUMN: Column<Contribution> = {
  header: 'Date',
  cell: (record) => (
    <Box maxW="44">
      <TwoLines first={<DayCell day={record.contributionDate} />} second={remarkOn(record)} />
    </Box>
  ),
};

export const STATUS_COLUMN: Column<Contribution> = {
  header: 'Status',
  cell: (record) => (
    <Outcome status={record.contributionStatus} comment={record.processingComment} interests={cautionsOn(record)} />
  ),
};

export const proofColumn = (onView: (proof: Proof) => void): Column<Contribution> => ({
  header: 'Proof',
  cell(record) {
    const url = record.evidenceOfPaymentImageUrl ?? record.imageUrl;
    if (!url) return <Box color="fg.muted">{record.wallet ? 'Wallet' : 'None'}</Box>;
    return (
      <Button
        size="sm"
        variant="ghost"
        mx="-3"
        my={{ base: '-2', md: '0' }}
        aria-label={`View proof of ${record.referenceNumber}`}
        onClick={() =>
          onView({
            url,
            type: record.evidenceType,
            caption: captionOf(record.referenceNumber, record.amountContributed, record.evidenceTotal),
          })
        }
      >
        View
      </Button>
    );
  },
});
