import { Box, Button, Stack, Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Contribution } from '../../contract/contributions';
import { pairWithExtraSavings } from '../../domain/contributions';
import { memberContributions } from '../../machines/member/contributions';
import { portalCanAct } from '../../machines/viewer';
import { useSnapshot, useViewer, type ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { List, ListFilters } from '../kit/List';
import { Money } from '../kit/Money';
import { Page, Section } from '../kit/Page';
import { TwoLines } from '../kit/Person';
import { ProofDialog } from '../kit/ProofDialog';
import { Breakdown, DATE_COLUMN, proofColumn, STATUS_COLUMN, typeOf } from '../records/contributions';
import { ContributionWizard } from './wizard/ContributionWizard';

type Row = Contribution & { extras: Contribution[] };

/** Extra savings are decided apart from their month, so their line says where they stand when that differs. */
function FundLine({ extra, main }: { extra: Contribution; main: Contribution }): ReactNode {
  const status = extra.contributionStatus !== main.contributionStatus && ` (${extra.contributionStatus.toLowerCase()})`;
  return (
    <Box>
      + <Money naira={extra.amountContributed} /> Fund{status}
      {extra.processingComment !== main.processingComment && <Box>{extra.processingComment}</Box>}
    </Box>
  );
}

const COLUMNS: Column<Row>[] = [
  {
    header: 'Reference',
    kind: 'title',
    cell: (row) => (
      <TwoLines first={<Text fontWeight="semibold">{row.referenceNumber}</Text>} second={row.refund && typeOf(row)} />
    ),
  },
  {
    header: 'Total Amount',
    kind: 'amount',
    cell: (row) => (
      <TwoLines
        first={<Money naira={row.amountContributed} fontWeight="semibold" />}
        second={row.extras.map((extra) => (
          <FundLine key={extra.id} extra={extra} main={row} />
        ))}
      />
    ),
  },
  { header: 'Breakdown', kind: 'amount', cell: (row) => <Breakdown record={row} /> },
  DATE_COLUMN,
  STATUS_COLUMN,
];

export default function Contributions({ actor }: ViewOf<typeof memberContributions>): ReactNode {
  const { parts, dialogs } = useSnapshot(actor).context;
  const viewer = useViewer();
  const { member } = viewer;
  const pay = member && (
    <Button disabled={!portalCanAct(viewer)} onClick={() => actor.send(memberContributions.open('wizard', member))}>
      <Plus /> Make Contribution
    </Button>
  );
  return (
    <Page title="Contributions" subtitle="Pay one month, or several at once." action={pay}>
      <Section title="History">
        <Stack gap="3">
          <ListFilters actor={parts.history} placeholder="Reference or status" />
          <List actor={parts.history} empty="No contribution history found.">
            {(records) => (
              <DataTable<Row>
                label="Contribution history"
                columns={[
                  ...COLUMNS,
                  proofColumn(records, (proof) => actor.send(memberContributions.open('proof', proof))),
                ]}
                rows={pairWithExtraSavings(records).map(({ main, extras }) => ({ ...main, extras }))}
              />
            )}
          </List>
        </Stack>
      </Section>
      {dialogs.wizard && <ContributionWizard actor={dialogs.wizard} />}
      {dialogs.proof && <ProofDialog actor={dialogs.proof} />}
    </Page>
  );
}
