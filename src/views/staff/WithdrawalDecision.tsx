import type { ReactNode } from 'react';
import type { Withdrawal } from '../../contract/withdrawals';
import { formatDay } from '../../domain/days';
import { decidableWithdrawal, type withdrawalDecision } from '../../machines/staff/withdrawals';
import type { ViewOf } from '../kit/actors';
import { DecisionDialog } from '../kit/DecisionDialog';
import { Facts } from '../kit/Facts';
import { Money } from '../kit/Money';
import { AccountWarning } from '../records/AccountFields';
import { accountFacts, inWords, nameAndCode, Outcome } from '../records/requests';
import { PayoutFlags, standingFacts } from './PayoutReview';
import { LeftToAnother } from './Queue';

export function WithdrawalSummary({ row }: { row: Withdrawal }): ReactNode {
  return (
    <>
      <PayoutFlags review={row.review} />
      <Facts
        facts={{
          'Amount Requested': <Money naira={row.requestAmount} fontWeight="bold" />,
          'Amount Approved': row.requestStatus === 'APPROVED' && <Money naira={row.approvedWithdrawalAmount} />,
          From: row.source === 'PROFIT' && 'Profit',
          Date: formatDay(row.requestDate),
          Priority: row.priority !== 'MEDIUM' && row.priority && inWords(row.priority),
          "Member's Comment": row.request?.comment || false,
          ...(row.accountInfo ? accountFacts(row.accountInfo) : { Account: 'No bank account information available.' }),
          ...standingFacts(row.review),
          Status: row.requestStatus !== 'PENDING' && (
            <Outcome status={row.requestStatus} comment={row.processingComment} interests={row.interests} />
          ),
        }}
      />
      <AccountWarning account={row.accountInfo} />
      <LeftToAnother request={decidableWithdrawal(row)} />
    </>
  );
}

export function WithdrawalDecision({ actor }: ViewOf<typeof withdrawalDecision>): ReactNode {
  return (
    <DecisionDialog
      actor={actor}
      noun={() => 'Withdrawal Request'}
      about={(row) => `${row.withdrawalReferenceNumber} · ${nameAndCode(row.withdrawalRequester)}`}
      takesAmount
    >
      {(row) => <WithdrawalSummary row={row} />}
    </DecisionDialog>
  );
}
