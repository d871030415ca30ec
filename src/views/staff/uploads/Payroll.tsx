import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { PayrollMonth, Shortfall } from '../../../contract/payroll';
import { formatDay, formatMonth } from '../../../domain/days';
import { formatMoney, toKobo } from '../../../domain/money';
import { fullName, plural } from '../../../domain/text';
import { bulkUploads } from '../../../machines/staff/batches';
import type { markSent, remindUnpaid, withdrawSheet } from '../../../machines/staff/payroll';
import type { ViewOf } from '../../kit/actors';
import { Actions, Card, Cards } from '../../kit/Card';
import { DataTable, type Column } from '../../kit/DataTable';
import { DownloadButton } from '../../kit/DownloadButton';
import { Facts } from '../../kit/Facts';
import { FormDialog } from '../../kit/FormDialog';
import { Money } from '../../kit/Money';
import { OpenButton } from '../../kit/OpenButton';
import { Section } from '../../kit/Page';
import { TwoLines } from '../../kit/Person';
import { Report } from '../../kit/Report';
import { useForm } from '../../kit/useForm';
import { useScreen } from '../../kit/useScreen';

type Props = ViewOf<typeof bulkUploads> & { shown: PayrollMonth };

const STANDINGS = {
  UNSENT: [
    'Not Sent',
    'The sheet lists each member’s mandate and the installment due. Mark it as sent once payroll has it.',
  ],
  SENT: [
    'With Payroll',
    'Its members are not asked for this month. When payroll returns it, upload the return as Contributions.',
  ],
  RETURNED: ['Returned', 'Its return is approved. Whoever was missing now owes the month.'],
} as const;

const counted = ({ count, total }: PayrollMonth['asked']): string =>
  `${plural(count, 'member')}, ${formatMoney(toKobo(total))}`;

const SHORTFALLS: Column<Shortfall>[] = [
  {
    header: 'Member',
    kind: 'title',
    cell: ({ member }) => <TwoLines first={fullName(member)} second={member.membershipCode} />,
  },
  { header: 'Asked', kind: 'amount', cell: ({ asked }) => <Money naira={asked} /> },
  {
    header: 'Returned',
    kind: 'amount',
    cell: ({ returned }) => (returned > 0 ? <Money naira={returned} /> : 'Missing'),
  },
];

function Standing({ actor, shown }: Props): ReactNode {
  const { parts } = useScreen(actor);
  const { month, status, sentOn, asked, returned, short, unpaid, remindedOn } = shown;
  const [badge, advice] = STANDINGS[status];
  return (
    <Cards>
      <Card title={`The sheet for ${formatMonth(month)}`} status={badge}>
        <Text textStyle="sm" color="fg.muted">
          {advice}
        </Text>
        <Facts
          facts={{
            Sent: sentOn !== null && formatDay(sentOn),
            [sentOn ? 'Asked For' : 'To Deduct']: counted(asked),
            'Came Back': returned.count > 0 && counted(returned),
            'Short or Missing': status === 'RETURNED' && (short.count > 0 ? counted(short) : 'No one'),
          }}
        />
        <Actions>
          <OpenButton screen={actor} opens={bulkUploads.open('markSent', shown)}>
            Mark as Sent
          </OpenButton>
          <OpenButton quiet screen={actor} opens={bulkUploads.open('withdrawSheet', shown)}>
            Withdraw Sheet
          </OpenButton>
        </Actions>
      </Card>
      <Card title="Not paid">
        <Text textStyle="sm" color="fg.muted">
          Active members who owe this month’s mandate, and are not on a sheet that is with payroll.
        </Text>
        <Facts
          facts={{
            Owing: unpaid.count > 0 ? counted(unpaid) : 'No one',
            'Last Reminded': remindedOn !== null && formatDay(remindedOn),
          }}
        />
        <Actions>
          {unpaid.count > 0 && (
            <DownloadButton actor={parts.lists} values={{ month, list: 'unpaid' }}>
              Download Unpaid
            </DownloadButton>
          )}
          <OpenButton quiet screen={actor} opens={bulkUploads.open('remindUnpaid', shown)}>
            Remind Them
          </OpenButton>
        </Actions>
      </Card>
    </Cards>
  );
}

function Shortfalls({ actor, shown: { month, short, shortfalls } }: Props): ReactNode {
  const { parts } = useScreen(actor);
  if (short.count === 0) return null;
  const download = (
    <DownloadButton size="sm" actor={parts.lists} values={{ month, list: 'short' }}>
      Download List
    </DownloadButton>
  );
  return (
    <Section title="Short or missing" action={download}>
      <DataTable
        label="Short or missing"
        columns={SHORTFALLS}
        rows={shortfalls.map((each) => ({ ...each, id: each.member.id }))}
      />
      {short.count > shortfalls.length && (
        <Text textStyle="sm" color="fg.muted">
          These are the first {shortfalls.length}. The download has all {short.count}.
        </Text>
      )}
    </Section>
  );
}

function MarkSent({ actor }: ViewOf<typeof markSent>): ReactNode {
  const form = useForm(actor);
  const { subject, data = subject } = form.snapshot.context;
  return (
    <FormDialog form={form} title={`Mark ${formatMonth(subject.month)} as Sent`} submit="Mark as Sent">
      <Facts facts={{ 'On the Sheet': counted(data.asked) }} />
      <Text>
        Until its return is approved, these members are not told that they owe the month, and its installments are not
        in arrears. If this is not the total that you sent, download the sheet again.
      </Text>
    </FormDialog>
  );
}

function WithdrawSheet({ actor }: ViewOf<typeof withdrawSheet>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog
      form={form}
      title={`Withdraw ${formatMonth(form.snapshot.context.subject.month)}`}
      submit="Withdraw Sheet"
      grave
    >
      <Text>Its members will owe the month themselves, and its installments can fall into arrears.</Text>
    </FormDialog>
  );
}

function RemindUnpaid({ actor }: ViewOf<typeof remindUnpaid>): ReactNode {
  const form = useForm(actor);
  const { month, unpaid } = form.snapshot.context.subject;
  return (
    <FormDialog form={form} title={`Remind of ${formatMonth(month)}`} submit="Send Reminders">
      <Text>
        This notifies {plural(unpaid.count, 'member')}. Each is also mailed, or texted if they have no e-mail address
        and SMS is set up.
      </Text>
    </FormDialog>
  );
}

export function Payroll({ actor }: ViewOf<typeof bulkUploads>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const download = (typed: { month: string }): ReactNode => (
    <DownloadButton actor={parts.deductions} values={typed}>
      Download Deduction Sheet
    </DownloadButton>
  );
  return (
    <>
      <Report
        actor={parts.month}
        labels={{ month: 'Month' }}
        inputs={{ month: { type: 'month', placeholder: 'yyyy-mm' } }}
        submit="Show"
        actions={download}
      >
        {(shown) => (
          <Stack gap="5">
            <Standing actor={actor} shown={shown} />
            <Shortfalls actor={actor} shown={shown} />
          </Stack>
        )}
      </Report>
      {dialogs.markSent && <MarkSent actor={dialogs.markSent} />}
      {dialogs.withdrawSheet && <WithdrawSheet actor={dialogs.withdrawSheet} />}
      {dialogs.remindUnpaid && <RemindUnpaid actor={dialogs.remindUnpaid} />}
    </>
  );
}
