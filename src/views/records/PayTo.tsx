import type { ReactNode } from 'react';
import type { Member } from '../../contract/members';
import { Notice } from '../kit/Notice';

/** The cooperative's bank account, wherever a member is asked for proof of having paid into it. */
export function PayTo({ member }: { member: Member }): ReactNode {
  const account = member.cooperative?.paymentAccount;
  if (!account) return null;
  return (
    <Notice tone="info" title={`Pay to ${account.bankName} ${account.accountNumber}`}>
      {account.accountName}
    </Notice>
  );
}
