import { Box, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { RunDetails } from '../../../contract/payouts';
import { formatDay } from '../../../domain/days';
import { toKobo } from '../../../domain/money';
import { fullName } from '../../../domain/text';
import { inNewRun, type cancelRun, type newRun, type releaseRun } from '../../../machines/staff/payouts';
import type { ViewOf } from '../../kit/actors';
import { Facts, HIGHLIGHT } from '../../kit/Facts';
import { FormDialog } from '../../kit/FormDialog';
import { Line, Lines } from '../../kit/Lines';
import { Money } from '../../kit/Money';
import { Notice } from '../../kit/Notice';
import { TickList, toggled } from '../../kit/TickList';
import { useForm } from '../../kit/useForm';
import { Interests } from '../../records/requests';
import { payeeName, payTo } from './PayoutForms';

export function NewRun({ actor }: ViewOf<typeof newRun>): ReactNode {
  const form = useForm(actor);
  const {
    data: due = [],
    values: { leftOut },
  } = form.snapshot.context;
  const chosen = inNewRun(due, leftOut);
  return (
    <FormDialog form={form} title="New Run" submit="Make Run">
      {due.length === 0 ? (
        <Text>No payout is due that is not in a run already.</Text>
      ) : (
        <TickList
          label="Payouts"
          ticks={due.map((payout) => ({
            id: payout.id,
            label: payeeName(payout),
            detail: [
              payout.reference,
              payTo(payout),
              payout.accountInfo && !payout.bankCode && 'No code is known for this bank',
            ]
              .filter(Boolean)
              .join(' · '),
            amount: toKobo(payout.amount),
            isTicked: chosen.includes(payout),
            disabled: !payout.accountInfo,
          }))}
          onToggle={(id) => actor.send({ type: 'change', values: { leftOut: toggled(leftOut, id) } })}
        />
      )}
    </FormDialog>
  );
}

function Review({ run: { total, cash, statement, createdBy, payouts } }: { run: RunDetails }): ReactNode {
  return (
    <>
      <Facts
        {...HIGHLIGHT}
        facts={{
          Total: <Money naira={total} fontWeight="bold" />,
          'Cash in the Bank': <Money naira={cash} />,
          ...(statement && { [`Statement of ${formatDay(statement.date)}`]: <Money naira={statement.balance} /> }),
          'Made By': fullName(createdBy),
        }}
      />
      {total > cash && <Notice tone="warning">By the books, the bank does not hold enough for this run.</Notice>}
      <Box overflowWrap="anywhere">
        <Lines label="Payouts">
          {payouts.map((payout) => (
            <Line
              key={payout.id}
              title={payeeName(payout)}
              detail={
                <>
                  {payout.reference} · {payTo(payout)}
                  {payout.flags.length > 0 && <Interests interests={payout.flags} />}
                </>
              }
              amount={<Money naira={payout.amount} />}
            />
          ))}
        </Lines>
      </Box>
    </>
  );
}

export function ReleaseRun({ actor }: ViewOf<typeof releaseRun>): ReactNode {
  const form = useForm(actor);
  const { subject, data } = form.snapshot.context;
  return (
    <FormDialog form={form} title="Release Run" subtitle={subject.reference} submit="Release">
      {data && <Review run={data} />}
    </FormDialog>
  );
}

export function CancelRun({ actor }: ViewOf<typeof cancelRun>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog
      form={form}
      title="Cancel Run"
      subtitle={form.snapshot.context.subject.reference}
      submit="Cancel Run"
      cancel="Keep It"
      grave
    >
      <Text>Its payouts stay due, and can go into another run.</Text>
    </FormDialog>
  );
}
