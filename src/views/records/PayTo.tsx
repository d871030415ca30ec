import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Member } from '../../contract/members';
import { formatMoney, formatPlain, type Kobo } from '../../domain/money';
import { useViewer } from '../kit/actors';
import { CopyButton } from '../kit/CopyButton';

/** One tap selects the value, for a browser that has no clipboard. */
function Detail({ label, value, copies = value }: { label: string; value: string; copies?: string }): ReactNode {
  return (
    <Flex align="center" columnGap="2" minH="11" borderTopWidth="1px" borderColor="blue.200">
      <Flex flex="1" minW="0" justify="space-between" wrap="wrap" columnGap="2">
        <span>{label}</span>
        <Text fontWeight="semibold" userSelect="all">
          {value}
        </Text>
      </Flex>
      <CopyButton text={copies} about={label.toLowerCase()} size="sm" w="14" px="0" me="-2" color="blue.700" />
    </Flex>
  );
}

/** What a bank transfer needs, wherever proof of one is asked for. An officer who enters it sees only the account. */
export function PayTo({ member, total }: { member: Member; total: Kobo | undefined }): ReactNode {
  const account = member.cooperative?.paymentAccount;
  const inPortal = useViewer().area === 'member';
  if (!account && !inPortal) return null;
  return (
    <Box
      role="group"
      aria-label="Bank transfer"
      px="3"
      bg="blue.50"
      color="blue.900"
      borderWidth="1px"
      borderColor="blue.200"
      borderRadius="l2"
      textStyle="sm"
    >
      <Box py="2.5">
        <Text fontWeight="semibold">
          {account ? `Pay to ${account.bankName} ${account.accountNumber}` : "Pay to the cooperative's bank account"}
        </Text>
        {account?.accountName}
      </Box>
      {inPortal && (
        <>
          {account && <Detail label="Account number" value={account.accountNumber} />}
          {/* A bank's app takes the amount without separators. */}
          {total ? (
            <Detail label="Amount to send" value={formatMoney(total)} copies={formatPlain(total).replaceAll(',', '')} />
          ) : null}
          <Detail label="Membership code" value={member.membershipCode} />
          <Text pb="2.5" textStyle="xs">
            Put your membership code in the transfer's narration, so that an officer can tell that it is yours.
          </Text>
        </>
      )}
    </Box>
  );
}
