// How a loan reads, in the portal and the back office alike.
import { Box, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Guarantor, Loan } from '../../contract/loans';
import type { Repayment } from '../../contract/repayments';
import { formatDay } from '../../domain/days';
import { markedName } from '../../domain/members';
import { formatMoney, toKobo, type Kobo } from '../../domain/money';
import { fullName, plural } from '../../domain/text';
import type { Proof } from '../../machines/kit/proofViewer';
import type { repaymentHistory } from '../../machines/repaymentHistory';
import type { ViewOf } from '../kit/actors';
import { Line, Lines } from '../kit/Lines';
import { Loaded } from '../kit/Loaded';
import { Money } from '../kit/Money';
import { StatusBadge } from '../kit/StatusBadge';
import { captionOf, EvidenceButton, inWords } from './requests';

export const termFacts = (loan: Loan): Record<string, ReactNode> => ({
  Installment: (
    <>
      <Money naira={loan.installmentAmount} /> {loan.repaymentOption && inWords(loan.repaymentOption)}
    </>
  ),
  Tenor: plural(loan.tenorOfLoan, 'month'),
});

/** What kind of credit it is. An ordinary loan has none of these. */
export const kindFacts = ({ kind, goods, toppedUp }: Loan): Record<string, ReactNode> => ({
  Kind: kind?.name ?? false,
  ...(goods && {
    Goods: `${goods.quantity} × ${goods.item}`,
    Cost: <Money naira={goods.cost} />,
    Margin: <Money naira={goods.margin} />,
  }),
  'Top-Ups Included': Boolean(toppedUp) && <Money naira={toppedUp} />,
});

/** What outlasts the loan. */
export const claimFacts = ({ writtenOff, writtenOffLeft, owedToGuarantors = [] }: Loan): Record<string, ReactNode> => ({
  'Written Off': Boolean(writtenOff) && <Money naira={writtenOff} />,
  'Not Yet Paid Back': Boolean(writtenOff) && <Money naira={writtenOffLeft} fontWeight="bold" />,
  ...Object.fromEntries(
    owedToGuarantors.map((each) => [
      `Owed to ${fullName(each)} (${each.membershipCode})`,
      <Money key={each.id} naira={each.amount} fontWeight="bold" />,
    ]),
  ),
});

/** A loan that was written off is CLOSED on the wire, but is never shown as if it were repaid. */
export const loanStatus = ({ requestStatus, writtenOff }: Pick<Loan, 'requestStatus' | 'writtenOff'>): string =>
  writtenOff ? 'Written Off' : requestStatus;

export const nextDue = (loan: Loan): ReactNode =>
  Boolean(loan.nextDueDate) && (
    <>
      <Money naira={loan.nextDueAmount} /> on {formatDay(loan.nextDueDate ?? '')}
    </>
  );

export function InstallmentPlan({ plan }: { plan: readonly { dueDate: string; amount: Kobo }[] }): ReactNode {
  return (
    <Lines label="Installments">
      {plan.map(({ dueDate, amount }, index) => (
        <Line key={dueDate} title={`${index + 1}. ${formatDay(dueDate)}`} amount={<Money kobo={amount} />} />
      ))}
    </Lines>
  );
}

export function Guarantors({
  loan,
  actions,
}: {
  loan: Loan;
  actions?: (guarantor: Guarantor) => ReactNode;
}): ReactNode {
  if (!loan.guarantors?.length) return null;
  return (
    <Box>
      <Text textStyle="sm" fontWeight="semibold" py="1.5">
        Guarantors
      </Text>
      <Lines label="Guarantors">
        {loan.guarantors.map((each) => (
          <Line
            key={each.id}
            title={markedName(each)}
            detail={each.membershipCode + (each.held > 0 ? ` · ${formatMoney(toKobo(each.held))} held` : '')}
            status={<StatusBadge status={each.status} />}
          >
            {actions?.(each)}
          </Line>
        ))}
      </Lines>
    </Box>
  );
}

export function RepaymentEvidence({
  record,
  onView,
}: {
  record: Repayment;
  onView: (proof: Proof) => void;
}): ReactNode {
  const { referenceNumber: about, evidenceOfPaymentUrl: url, evidenceType: type } = record;
  const caption = captionOf(about, record.paymentAmount, record.evidenceTotal);
  return <EvidenceButton url={url} type={type} about={about} caption={caption} onView={onView} />;
}

function partsOf({ toGuarantors, toWrittenOff, toSavings }: NonNullable<Repayment['afterwards']>): string[] {
  const parts = { 'to guarantors': toGuarantors, 'toward the write-off': toWrittenOff, 'to savings': toSavings };
  return Object.entries(parts).flatMap(([words, amount]) =>
    amount > 0 ? `${formatMoney(toKobo(amount))} ${words}` : [],
  );
}

function detailOf({ referenceNumber, repaymentStatus, loanBalance, wallet, afterwards }: Repayment): string {
  const balance = repaymentStatus === 'APPROVED' && `Balance ${formatMoney(toKobo(loanBalance))}`;
  return [referenceNumber, wallet && 'From a wallet', ...(afterwards ? partsOf(afterwards) : [balance])]
    .filter(Boolean)
    .join(' · ');
}

interface HistoryProps extends ViewOf<typeof repaymentHistory> {
  actions: (record: Repayment) => ReactNode;
}

export function RepaymentHistory({ actor, actions }: HistoryProps): ReactNode {
  return (
    <Loaded actor={actor}>
      {(records) =>
        records.length === 0 ? (
          <Text color="fg.muted" textStyle="sm" p="2">
            No repayment history found.
          </Text>
        ) : (
          <Lines label="Repayments">
            {records.map((record) => (
              <Line
                key={record.id}
                title={formatDay(record.transactionDate)}
                detail={detailOf(record)}
                amount={<Money naira={record.paymentAmount} />}
                // Only an approved repayment has lowered the debt.
                status={
                  <StatusBadge
                    status={record.repaymentStatus}
                    palette={record.repaymentStatus === 'APPROVED' ? 'green' : 'red'}
                  />
                }
                comment={record.processingComment}
              >
                {actions(record)}
              </Line>
            ))}
          </Lines>
        )
      }
    </Loaded>
  );
}
