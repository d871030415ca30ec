// What every kind of request shows alike.
import { Box, Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { PayoutState } from '../../contract/payouts';
import type { BankAccount } from '../../domain/banks';
import { formatDay } from '../../domain/days';
import { markedName, type MaybeClosed } from '../../domain/members';
import { formatMoney, toKobo, type Naira } from '../../domain/money';
import { capitalise } from '../../domain/text';
import type { Proof } from '../../machines/kit/proofViewer';
import { TwoLines } from '../kit/Person';
import { StatusBadge } from '../kit/StatusBadge';

/** BANK_TRANSFER reads as Bank Transfer. */
export const inWords = (value: string): string => value.toLowerCase().split('_').map(capitalise).join(' ');

export const wordsFor = (values: readonly string[]): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, inWords(value)]));

export const nameAndCode = (member: MaybeClosed & { membershipCode?: string }): string =>
  [markedName(member), member.membershipCode].filter(Boolean).join(' · ');

/** A server without the added `member` gives only an id, and for a repayment not even that. */
export const payerOf = ({ member, memberId }: { member?: MaybeClosed; memberId?: number }): string =>
  member ? markedName(member) : `Member ${memberId ?? 'not named'}`;

export function Reference({ reference, detail }: { reference: string; detail?: ReactNode }): ReactNode {
  return <TwoLines first={<Text fontWeight="semibold">{reference}</Text>} second={detail} />;
}

export function DayCell({ day }: { day: string }): ReactNode {
  return <Box whiteSpace="nowrap">{formatDay(day)}</Box>;
}

/** What the officer who approved a record had to do with it. Only staff are sent this. */
export function Interests({ interests }: { interests?: string[] }): ReactNode {
  return (
    interests && (
      <Text mt="1" textStyle="xs" fontWeight="medium" color="orange.800">
        {interests.join(' ')}
      </Text>
    )
  );
}

export const sameProofWarning = (others: string[] | undefined): string | undefined =>
  others?.length ? `Its proof is the same file as that of ${others.join(', ')}.` : undefined;

/** What staff should know of a payment: the approver's interests, and whether its proof was used before. */
export function cautionsOn({
  interests = [],
  sameProofAs,
}: {
  interests?: string[];
  sameProofAs?: string[];
}): string[] | undefined {
  const cautions = [...interests, sameProofWarning(sameProofAs) ?? []].flat();
  return cautions.length > 0 ? cautions : undefined;
}

const PAYOUT_STANDINGS = {
  DUE: 'Not paid yet',
  SENT: 'Sent to the bank',
  FAILED: 'The transfer failed, and will be sent again',
  CANCELLED: 'Cancelled',
};

/** Whether the money of an approved request has reached its member. */
export function payoutInWords(payout: PayoutState | undefined): string | undefined {
  if (!payout) return undefined;
  const { status, paidOn, setOff } = payout;
  const standing = status === 'PAID' ? `Paid on ${formatDay(paidOn ?? '')}` : PAYOUT_STANDINGS[status];
  return setOff > 0 ? `${standing}. ${formatMoney(toKobo(setOff))} of it was paid earlier` : standing;
}

/** The officer's comment goes wherever the status does. */
export function Outcome({
  status,
  comment,
  interests,
  payout,
}: {
  status: string;
  payout?: PayoutState;
  comment?: string | null;
  interests?: string[];
}): ReactNode {
  return (
    <Box maxW="52">
      <TwoLines first={<StatusBadge status={status} />} second={comment} />
      {payout && (
        <Text textStyle="xs" fontWeight="medium">
          {payoutInWords(payout)}
        </Text>
      )}
      <Interests interests={interests} />
    </Box>
  );
}

export const accountFacts = (account: BankAccount): Record<string, ReactNode> => ({
  'Bank Name': account.bankName,
  'Account Number': account.accountNumber,
  'Account Name': account.accountName,
});

/** One transfer may pay several records, and then the figure on its proof is their total. */
export function captionOf(reference: string, amount: Naira, evidenceTotal?: Naira): string {
  const own = `${reference}, ${formatMoney(toKobo(amount))}`;
  if (!evidenceTotal || evidenceTotal === amount) return own;
  return `${own}. The payments that carry this proof come to ${formatMoney(toKobo(evidenceTotal))}.`;
}

interface EvidenceProps {
  url: string | null;
  type: string | null;
  /** The record's reference. */
  about: string;
  caption: string;
  onView: (proof: Proof) => void;
}

export function EvidenceButton({ url, type, about, caption, onView }: EvidenceProps): ReactNode {
  if (!url) return null;
  return (
    <Button
      size="sm"
      variant="outline"
      aria-label={`View Evidence of ${about}`}
      onClick={() => onView({ url, type, caption })}
    >
      View Evidence
    </Button>
  );
}
