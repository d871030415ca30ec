import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LoanKindReply } from '../../../contract/cooperatives';
import { plural } from '../../../domain/text';
import type { loanKindForm } from '../../../machines/staff/loanKinds';
import { KIND_LABELS, loanKinds } from '../../../machines/staff/loanKinds';
import type { ViewOf } from '../../kit/actors';
import { Checkbox } from '../../kit/Checkbox';
import { DataTable, type Column } from '../../kit/DataTable';
import { AmountField, TextField } from '../../kit/Field';
import { FormDialog } from '../../kit/FormDialog';
import { Empty, Loaded } from '../../kit/Loaded';
import { Money } from '../../kit/Money';
import { OpenButton } from '../../kit/OpenButton';
import { Page } from '../../kit/Page';
import { useForm } from '../../kit/useForm';
import { useScreen } from '../../kit/useScreen';
import { Reference } from '../../records/requests';

const guarantorRule = ({
  noOfGuarantorRequired: count,
  fromPercentSavingsRequiresGuarantor: above,
}: LoanKindReply): string =>
  count === 0 ? 'None' : `${count}, ${above === 0 ? 'always' : `above ${above}% of savings`}`;

const COLUMNS: Column<LoanKindReply>[] = [
  {
    header: 'Name',
    kind: 'title',
    cell: (row) => <Reference reference={row.name} detail={!row.isOffered && 'No longer offered'} />,
  },
  { header: 'Cap', kind: 'amount', cell: (row) => <Money naira={row.cap} /> },
  { header: 'Runs For', cell: (row) => `Up to ${plural(row.tenorOfLoan, 'month')}` },
  { header: 'Waiting Period', cell: (row) => plural(row.eligibleContributionPeriod, 'month') },
  { header: 'Guarantors', cell: guarantorRule },
];

const COUNTS = [
  'tenorOfLoan',
  'eligibleContributionPeriod',
  'noOfGuarantorRequired',
  'fromPercentSavingsRequiresGuarantor',
] as const;

function KindForm({ actor }: ViewOf<typeof loanKindForm>): ReactNode {
  const form = useForm(actor);
  const { subject, values } = form.snapshot.context;
  return (
    <FormDialog form={form} title={subject.kind ? 'Edit Kind of Loan' : 'Add Kind of Loan'} submit="Save">
      <TextField label={KIND_LABELS.name} hint="Such as Emergency." autoComplete="off" {...form.field('name')} />
      <AmountField
        label={KIND_LABELS.cap}
        hint="The most that one member may owe in this kind."
        {...form.field('cap')}
      />
      {COUNTS.map((name) => (
        <TextField key={name} label={KIND_LABELS[name]} inputMode="decimal" autoComplete="off" {...form.field(name)} />
      ))}
      <Checkbox
        label="Offer it to members"
        checked={values.isOffered}
        onChange={() => actor.send({ type: 'change', values: { isOffered: !values.isOffered } })}
      />
    </FormDialog>
  );
}

export default function LoanKinds({ actor }: ViewOf<typeof loanKinds>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const edit: Column<LoanKindReply> = {
    header: 'Action',
    kind: 'actions',
    cell: (kind) => (
      <OpenButton screen={actor} opens={loanKinds.open('edit', { kind })} about={kind.name}>
        Edit
      </OpenButton>
    ),
  };
  const add = (
    <OpenButton screen={actor} opens={loanKinds.open('edit', {})}>
      <Plus /> Add Kind of Loan
    </OpenButton>
  );
  return (
    <Page
      title="Kinds of Loan"
      subtitle="An ordinary loan follows the loan policy, whose limit holds for every kind."
      action={add}
    >
      <Loaded actor={parts.list}>
        {(kinds) =>
          kinds.length > 0 ? (
            <DataTable label="Kinds of loan" columns={[...COLUMNS, edit]} rows={kinds} />
          ) : (
            <Empty text="Every loan is an ordinary one." />
          )
        }
      </Loaded>
      {dialogs.edit && <KindForm actor={dialogs.edit} />}
    </Page>
  );
}
