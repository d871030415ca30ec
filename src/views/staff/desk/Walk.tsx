import { Box, Button, Flex, Heading, Stack, Text, type ButtonProps } from '@chakra-ui/react';
import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { EventFrom } from 'xstate';
import type { DeskItem } from '../../../contract/desk';
import { formatInstant } from '../../../domain/days';
import { DESK_KINDS } from '../../../domain/desk';
import { mustExist } from '../../../domain/mustExist';
import type { desk } from '../../../machines/staff/desk';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Notice } from '../../kit/Notice';
import { CARD } from '../../kit/Page';
import { ChangeDecision, ChangeToDecide } from '../../loanChanges/ChangeDecision';
import { CorrectionDecision, CorrectionSummary } from '../books/CorrectionDecision';
import { LoanDecision, LoanSummary } from '../loans/LoanDecision';
import { ProposalDecision, ProposalSummary } from '../secondOfficer/ProposalDecision';
import { TransactionDecision, TransactionSummary } from '../TransactionDecision';
import { BatchDecision, BatchSummary } from '../uploads/Batches';
import { WithdrawalDecision, WithdrawalSummary } from '../WithdrawalDecision';
import { fetchProofsOf, PaymentDecision, PaymentSummary } from './PaymentSummary';

type Props = ViewOf<typeof desk>;

const QUIET = { variant: 'outline', colorPalette: 'gray', bg: 'bg' } as const;

const KEYS: Record<string, { label: string; event: EventFrom<typeof desk>; look: ButtonProps }> = {
  a: { label: 'Approve', event: { type: 'decide', verdict: 'APPROVED' }, look: {} },
  d: { label: 'Decline', event: { type: 'decide', verdict: 'DECLINED' }, look: { ...QUIET, colorPalette: 'red' } },
  s: { label: 'Skip', event: { type: 'skip' }, look: QUIET },
  o: { label: 'Open Its Page', event: { type: 'open' }, look: QUIET },
  l: { label: 'Back to the List', event: { type: 'stop' }, look: QUIET },
};

/** A key that is held down, or typed into a field or a dialog, decides nothing. */
function hearKeys({ actor }: Props): () => void {
  function press(key: KeyboardEvent): void {
    const event = KEYS[key.key.toLowerCase()]?.event;
    const isElsewhere =
      key.target instanceof Element && key.target.closest('input, textarea, select, [role=dialog], [role=menu]');
    if (!event || isElsewhere || key.repeat || key.ctrlKey || key.metaKey || key.altKey) return;
    key.preventDefault();
    actor.send(event);
  }
  document.addEventListener('keydown', press);
  return () => document.removeEventListener('keydown', press);
}

function Summary({ item }: { item: DeskItem }): ReactNode {
  const { payment, loan, loanChange, withdrawal, transaction, batch, correction, proposal } = item;
  if (payment) return <PaymentSummary payment={payment} />;
  const summary =
    (loan && <LoanSummary loan={loan} />) ??
    (loanChange && <ChangeToDecide change={loanChange} />) ??
    (withdrawal && <WithdrawalSummary row={withdrawal} />) ??
    (transaction && <TransactionSummary transaction={transaction} />) ??
    (batch && <BatchSummary batch={batch} />) ??
    (correction && <CorrectionSummary correction={correction} />) ??
    (proposal && <ProposalSummary proposal={proposal} />);
  return (
    <Stack gap="3" maxW="xl">
      {summary ?? <Text>This is done on its own page.</Text>}
    </Stack>
  );
}

function Decision({ actor }: Props): ReactNode {
  const { dialogs, isAtOnce } = useSnapshot(actor).context;
  const { payment, loan, loanChange, withdrawal, transaction, batch, correction, proposal } = dialogs;
  // An approval by one key shows its dialog only if something goes wrong.
  const isGoingWell = useSelector(
    payment,
    (state) => isAtOnce && !!state?.matches({ approving: { sending: 'waiting' } }),
  );
  return (
    <>
      {isGoingWell ? <Text role="status">Approving…</Text> : payment && <PaymentDecision actor={payment} />}
      {loan && <LoanDecision actor={loan} />}
      {loanChange && <ChangeDecision actor={loanChange} />}
      {withdrawal && <WithdrawalDecision actor={withdrawal} />}
      {transaction && <TransactionDecision actor={transaction} />}
      {batch && <BatchDecision actor={batch} />}
      {correction && <CorrectionDecision actor={correction} />}
      {proposal && <ProposalDecision actor={proposal} />}
    </>
  );
}

export function Walk({ actor }: Props): ReactNode {
  const snapshot = useSnapshot(actor);
  const { data, ahead } = snapshot.context;
  const item = mustExist(snapshot.context.current);
  const next = data?.items.find(({ id }) => id === ahead[0])?.payment;
  if (next) fetchProofsOf(next);
  return (
    <>
      <Stack ref={() => hearKeys({ actor })} as="article" aria-label={item.title} {...CARD} gap="4">
        <Box aria-live="polite">
          <Text textStyle="sm" color="fg.muted">
            {DESK_KINDS[item.kind]} · Since {formatInstant(item.since)} · {ahead.length} more after this
          </Text>
          <Heading as="h2" size="lg" overflowWrap="anywhere">
            {item.title}
          </Heading>
        </Box>
        {snapshot.matches({ walk: 'overtaken' }) ? (
          <Notice tone="info">Another officer has decided this meanwhile.</Notice>
        ) : (
          <Summary item={item} />
        )}
      </Stack>
      <Flex
        position="sticky"
        bottom="0"
        minH="4.25rem"
        py="3"
        gap="2"
        wrap="wrap"
        align="center"
        bg="bg.subtle"
        borderTopWidth="1px"
      >
        {Object.entries(KEYS)
          .filter(([, { event }]) => snapshot.can(event))
          .map(([key, { label, event, look }]) => (
            <Button
              key={key}
              {...look}
              aria-keyshortcuts={key}
              // The second half of a double tap would fall on the next item.
              onClick={({ detail }) => detail < 2 && actor.send(event)}
            >
              {label}
              <Box
                as="kbd"
                aria-hidden
                hideBelow="md"
                px="1.5"
                borderWidth="1px"
                borderColor="currentColor"
                borderRadius="sm"
                textStyle="xs"
              >
                {key.toUpperCase()}
              </Box>
            </Button>
          ))}
        <Decision actor={actor} />
      </Flex>
    </>
  );
}
