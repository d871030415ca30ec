import { Box, Button, chakra, Grid, Stack, Text } from '@chakra-ui/react';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { preload } from 'react-dom';
import type { Payment } from '../../../contract/desk';
import type { paymentDecision } from '../../../machines/staff/deskDecisions';
import type { ViewOf } from '../../kit/actors';
import { DecisionDialog } from '../../kit/DecisionDialog';
import { Facts, HIGHLIGHT } from '../../kit/Facts';
import { Line, Lines } from '../../kit/Lines';
import { Money } from '../../kit/Money';
import { Notice } from '../../kit/Notice';
import { nameAndCode, sameProofWarning } from '../../records/requests';
import { lineFacts } from '../bank/LineMatching';

const picturesOf = ({ proofs }: Payment): string[] =>
  proofs.filter(({ type }) => type.startsWith('image/')).map(({ url }) => url);

export const fetchProofsOf = (payment: Payment): void =>
  picturesOf(payment).forEach((url) => preload(url, { as: 'image' }));

function Parts({ payment: { total, parts, sameProofAs } }: { payment: Payment }): ReactNode {
  const warning = sameProofWarning(sameProofAs);
  return (
    <>
      {warning && <Notice tone="warning">{warning}</Notice>}
      <Facts {...HIGHLIGHT} facts={{ Total: <Money naira={total} fontWeight="bold" textStyle="xl" /> }} />
      <Lines label="What it pays">
        {parts.map(({ reference, description, amount }) => (
          <Line key={reference} title={description} detail={reference} amount={<Money naira={amount} />} />
        ))}
      </Lines>
    </>
  );
}

function InTheBank({ payment: { line, fromWallet } }: { payment: Payment }): ReactNode {
  if (fromWallet) return <Notice tone="info">It is paid from the member’s wallet.</Notice>;
  if (!line) return <Notice tone="info">No line of the uploaded statements is suggested for it.</Notice>;
  const isSure = line.suggestion?.sure;
  return (
    <Box>
      <Notice
        tone={isSure ? 'success' : 'warning'}
        title={isSure ? 'Approving matches it to this line.' : 'This line may be it. Approving does not match them.'}
      >
        {line.suggestion?.reason}
      </Notice>
      <Facts overflowWrap="anywhere" facts={lineFacts(line)} />
    </Box>
  );
}

export function PaymentSummary({ payment }: { payment: Payment }): ReactNode {
  return (
    <Grid templateColumns={{ base: '100%', md: 'repeat(2, minmax(0, 1fr))' }} gap="5" alignItems="start">
      <Stack gap="3">
        <Parts payment={payment} />
        <InTheBank payment={payment} />
      </Stack>
      <Stack gap="2" align="center">
        {picturesOf(payment).map((url) => (
          <chakra.img key={url} src={url} alt="Proof of payment" maxH="55dvh" borderWidth="1px" borderRadius="l2" />
        ))}
        {payment.proofs.map(({ url }, at, { length }) => (
          <Button key={url} asChild size="sm" variant="outline">
            <a href={url} target="_blank" rel="noreferrer">
              <ExternalLink /> Open Proof {length > 1 && at + 1} in New Tab
            </a>
          </Button>
        ))}
        {payment.proofs.length === 0 && <Text color="fg.muted">It has no proof.</Text>}
      </Stack>
    </Grid>
  );
}

export function PaymentDecision({ actor }: ViewOf<typeof paymentDecision>): ReactNode {
  return (
    <DecisionDialog actor={actor} noun={() => 'Payment'} about={({ member }) => nameAndCode(member)}>
      {(payment) => <Parts payment={payment} />}
    </DecisionDialog>
  );
}
