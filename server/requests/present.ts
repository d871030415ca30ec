import type { BankAccount } from '../../src/domain/banks';
import type { MemberRow } from '../people/directory/members';
import { fileUrl } from '../people/files/attach';
import { fromJson } from '../platform/db/tables';
import type { Scope } from '../platform/write/scope';
import type { Kind, RowOf } from './kinds';

/** The columns of `members` that `nameOf` needs, and those that `requesterOf` needs. */
export const NAME = ['members.code', 'members.firstName', 'members.lastName', 'members.closed'] as const;
export const REQUESTER = [...NAME, 'members.emailAddress', 'members.phoneNumber', 'members.imageFileId'] as const;

type Named = Pick<MemberRow, 'code' | 'firstName' | 'lastName' | 'closed'> & { memberId: number };
type Requester = Named & Pick<MemberRow, 'emailAddress' | 'phoneNumber' | 'imageFileId'>;

export const nameOf = ({ memberId, code, firstName, lastName, closed }: Named) => ({
  id: memberId,
  membershipCode: code,
  firstName,
  lastName,
  closed: closed === 1 || undefined,
});

export const requesterOf = (scope: Scope, row: Requester) => ({
  ...nameOf(row),
  emailAddress: row.emailAddress,
  phoneNumber: row.phoneNumber,
  imageUrl: fileUrl(scope, row.imageFileId),
});

export const presentRequest = (row: RowOf<Kind> & { code: string }) => ({
  id: row.id,
  memberId: row.memberId,
  membershipCode: row.code,
  requestedBy: row.requestedBy,
  endedAs: row.endedAs ?? undefined,
  processingComment: row.comment,
});

export const presentPayout = (row: RowOf<'loan' | 'withdrawal'> & { code: string }) => ({
  ...presentRequest(row),
  requestDate: row.requestDate,
  requestAmount: row.amount,
  reversedAmount: row.reversedAmount ?? undefined,
  priority: row.priority,
  request: { comment: row.reason },
  accountInfo: fromJson<BankAccount>(row.account),
});
