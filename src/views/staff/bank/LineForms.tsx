import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDay } from '../../../domain/days';
import { toKobo } from '../../../domain/money';
import { listSome } from '../../../domain/text';
import { ticked, type acceptSure, type enterCharges, type undoMatch } from '../../../machines/staff/bank';
import { correctionsWait } from '../../../machines/staff/corrections';
import { useViewer, type ViewOf } from '../../kit/actors';
import { BOOKING_LATE } from '../../kit/BookLate';
import { FormDialog } from '../../kit/FormDialog';
import { Notice } from '../../kit/Notice';
import { TickList, toggled } from '../../kit/TickList';
import { useForm } from '../../kit/useForm';

export function InLockedMonth({ lines }: { lines: readonly { inLockedMonth: boolean }[] }): ReactNode {
  if (!lines.some(({ inLockedMonth }) => inLockedMonth)) return null;
  return (
    <Notice tone="warning" title="What is dated in a locked month will be booked late.">
      {BOOKING_LATE}
    </Notice>
  );
}

function ManyLines(
  props: ViewOf<typeof acceptSure> & {
    of: 'sure' | 'charges';
    title: string;
    submit: string;
    children: ReactNode;
  },
): ReactNode {
  const { actor, of, title, submit, children } = props;
  const form = useForm(actor);
  const { data, values } = form.snapshot.context;
  const lines = data?.[of] ?? [];
  return (
    <FormDialog form={form} title={title} submit={submit}>
      <Text>{children}</Text>
      <TickList
        label="Lines"
        ticks={lines.map((line) => ({
          id: line.id,
          label: 'title' in line ? String(line.title) : line.narration,
          detail: [formatDay(line.date), 'title' in line && line.narration].filter(Boolean).join(' · '),
          amount: toKobo(line.unmatched),
          isTicked: !values.leftOut.includes(line.id),
        }))}
        onToggle={(id) => actor.send({ type: 'change', values: { leftOut: toggled(values.leftOut, id) } })}
      />
      <InLockedMonth lines={ticked(lines, values)} />
    </FormDialog>
  );
}

export function AcceptSure({ actor }: ViewOf<typeof acceptSure>): ReactNode {
  return (
    <ManyLines actor={actor} of="sure" title="Accept Sure Matches" submit="Accept">
      Each pending payment is approved as of its line’s day, and each payout is marked as paid.
    </ManyLines>
  );
}

export function EnterCharges({ actor }: ViewOf<typeof enterCharges>): ReactNode {
  return (
    <ManyLines actor={actor} of="charges" title="Enter Charges" submit="Enter">
      These go into Expenses, as one entry for each month
      {correctionsWait(useViewer()) && ', which another officer then approves'}.
    </ManyLines>
  );
}

export function UndoMatch({ actor }: ViewOf<typeof undoMatch>): ReactNode {
  const form = useForm(actor);
  const { narration, matchedTo } = form.snapshot.context.subject;
  return (
    <FormDialog form={form} title="Undo Match" subtitle={narration} submit="Undo Match">
      <Text>
        This only unlinks the line from {listSome(matchedTo)}. What was approved stays approved, and shows as unmatched.
        To take money back, reverse it under Books.
      </Text>
    </FormDialog>
  );
}
