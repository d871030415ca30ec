// How a contribution reads, in the portal and the back office alike.
import { Box, Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Contribution } from '../../contract/contributions';
import { formatDay } from '../../domain/days';
import { formatMoney, toKobo } from '../../domain/money';
import { fullName } from '../../domain/text';
import type { Proof } from '../../machines/kit/proofViewer';
import type { Column } from '../kit/DataTable';
import { Money } from '../kit/Money';
import { TwoLines } from '../kit/Person';
import { StatusBadge } from '../kit/StatusBadge';

export const typeOf = (record: Contribution): string => (record.refund ? 'Extra Savings' : 'Contribution');

export const payerOf = ({ member, memberId }: Contribution): string =>
  member ? fullName(member) : `Member ${memberId}`;

/** The split is made on approval, so until then there is none to show. */
export function Breakdown({ record }: { record: Contribution }): ReactNode {
  if (record.contributionStatus !== 'APPROVED') return <Box color="fg.muted">—</Box>;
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
  cell: (record) => <Box whiteSpace="nowrap">{formatDay(record.contributionDate)}</Box>,
};

export const STATUS_COLUMN: Column<Contribution> = {
  header: 'Status',
  cell: ({ contributionStatus, processingComment }) => (
    <Box maxW="52">
      <TwoLines first={<StatusBadge status={contributionStatus} />} second={processingComment} />
    </Box>
  ),
};

export const proofColumn = (onView: (proof: Proof) => void): Column<Contribution> => ({
  header: 'Proof',
  cell(record) {
    const url = record.evidenceOfPaymentImageUrl ?? record.imageUrl;
    if (!url) return <Box color="fg.muted">None</Box>;
    const caption = `${record.referenceNumber}, ${formatMoney(toKobo(record.amountContributed))}`;
    return (
      <Button
        size="sm"
        variant="ghost"
        mx="-3"
        my={{ base: '-2', md: '0' }}
        aria-label={`View proof of ${record.referenceNumber}`}
        onClick={() => onView({ url, type: record.evidenceType, caption })}
      >
        View
      </Button>
    );
  },
});
