import { Box, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { planMonths, totalsOf, type Totals } from '../../../domain/contributionPlan';
import { formatDay } from '../../../domain/days';
import { formatMoney } from '../../../domain/money';
import { proofFor, proofsOf, unsentProofs } from '../../../machines/member/contributionRequests';
import type { contributionWizard } from '../../../machines/member/contributionWizard';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Facts, HIGHLIGHT } from '../../kit/Facts';
import { Money } from '../../kit/Money';
import { Notice } from '../../kit/Notice';
import { TwoLines } from '../../kit/Person';
import { ProgressBar } from '../../kit/ProgressBar';
import { Thumbnail } from '../../kit/ProofField';
import { WriteNotice } from '../../kit/WriteNotice';
import { PayTo } from '../../records/PayTo';

type Props = ViewOf<typeof contributionWizard>;

const partsOf = ({ mandated, voluntary, savings, repaid }: Totals): string[] =>
  Object.entries({ Mandate: mandated, Additional: voluntary, Fund: savings, Loan: repaid })
    .filter(([, amount]) => amount > 0)
    .map(([label, amount]) => `${label} ${formatMoney(amount)}`);

export function Review({ actor }: Props): ReactNode {
  const { context } = useSnapshot(actor);
  const plan = planMonths(context);
  const wallet = context.terms.wallets.find(({ walletID }) => walletID === context.wallet);
  const proofs = plan.map((_, index) => proofFor(context, index));
  const totals = totalsOf(plan);
  return (
    <Stack gap="3">
      <Facts
        {...HIGHLIGHT}
        facts={{
          'Mandatory Amount': <Money kobo={totals.mandated} />,
          'Additional Amount': <Money kobo={totals.voluntary} />,
          'Fund Savings': <Money kobo={totals.savings} />,
          'Loan Repayments': totals.repaid > 0 && <Money kobo={totals.repaid} />,
          'Paid From': wallet?.name ?? false,
          Total: <Money kobo={totals.total} textStyle="xl" fontWeight="bold" />,
        }}
      />
      {!wallet && <PayTo member={context.subject.member} total={totals.total} />}
      {plan
        .flatMap(({ warnings }) => warnings)
        .map((warning) => (
          <Notice key={warning} tone="warning">
            {warning}
          </Notice>
        ))}
      <Box as="ul" aria-label="Months" divideY="1px">
        {plan.map((month, index) => (
          <HStack as="li" key={month.day} gap="3" py="2.5">
            {proofs[index] && <Thumbnail file={proofs[index]} size="11" />}
            <TwoLines
              first={<Text fontWeight="medium">{month.day && formatDay(month.day)}</Text>}
              second={partsOf(month).map((part) => (
                <Box key={part}>{part}</Box>
              ))}
            />
            <Money kobo={month.total} ms="auto" fontWeight="semibold" />
          </HStack>
        ))}
      </Box>
    </Stack>
  );
}

/** How far the payment has got. */
export function Sending({ actor }: Props): ReactNode {
  const snapshot = useSnapshot(actor);
  const { context } = snapshot;
  const count = proofsOf(context).length;
  const sent = count - unsentProofs(context).length;
  const uploading = snapshot.matches({ submitting: 'uploading' });
  return (
    <Stack w="full" pb="1">
      {!snapshot.hasTag('unsure') && (
        <Text role="status">
          {uploading ? `Uploading proof ${sent + 1} of ${count}…` : 'Sending your contribution…'}
        </Text>
      )}
      {uploading && <ProgressBar label="Upload progress" fraction={(sent + context.progress) / count} />}
      <WriteNotice state={snapshot} send={actor.send} />
    </Stack>
  );
}
