import { Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { AnyActorRef } from 'xstate';
import { ACCOUNT_NAMES, OWN_ACCOUNTS } from '../../../domain/books';
import { correctionsWait, type manualEntry, type reversal, type Reversible } from '../../../machines/staff/corrections';
import { BookLate } from '../../kit/BookLate';
import { useViewer, type ViewOf } from '../../kit/actors';
import { Facts, HIGHLIGHT } from '../../kit/Facts';
import { AmountField, TextField } from '../../kit/Field';
import { FormDialog } from '../../kit/FormDialog';
import { Money } from '../../kit/Money';
import { OpenButton } from '../../kit/OpenButton';
import { SelectField } from '../../kit/Select';
import { useForm } from '../../kit/useForm';
import { nameAndCode } from '../../records/requests';

const ACCOUNTS = Object.fromEntries(OWN_ACCOUNTS.map((account) => [account, ACCOUNT_NAMES[account]]));

function Explained({ children }: { children: string }): ReactNode {
  const waits = correctionsWait(useViewer());
  return (
    <Text color="fg.muted" textStyle="sm">
      {children} {waits && 'Nothing changes until another officer approves it.'}
    </Text>
  );
}

/** For any screen with a `reversal` dialog. */
export function ReverseButton({ screen, of: subject }: { screen: AnyActorRef; of: Reversible }): ReactNode {
  return (
    <OpenButton screen={screen} opens={{ type: 'open', dialog: 'reversal', subject }} about={subject.reference}>
      Reverse
    </OpenButton>
  );
}

export function ReversalForm({ actor }: ViewOf<typeof reversal>): ReactNode {
  const form = useForm(actor);
  const { reference, description, amount, member } = form.snapshot.context.subject;
  return (
    <FormDialog form={form} title={`Reverse ${reference}`} subtitle={description} submit="Reverse" grave>
      <Facts
        {...HIGHLIGHT}
        facts={{ Member: member ? nameAndCode(member) : false, Amount: <Money naira={amount} fontWeight="bold" /> }}
      />
      <Explained>
        The original stays in the books, and a new entry undoes it on the same day, or on the first open day if that is
        locked.
      </Explained>
      <TextField label="Reason" autoComplete="off" {...form.field('reason')} />
    </FormDialog>
  );
}

export function ManualEntryForm({ actor }: ViewOf<typeof manualEntry>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog form={form} title="Manual Entry" submit="Save Entry">
      <Explained>For an expense, debit Expenses and credit Bank. For income, debit Bank and credit Income.</Explained>
      <TextField
        label="Description"
        hint="It names the entry in the books."
        autoComplete="off"
        {...form.field('reason')}
      />
      <Grid templateColumns={{ sm: '1fr 1fr' }} gap="4">
        <SelectField label="Debit" required options={ACCOUNTS} {...form.field('debit')} />
        <SelectField label="Credit" required options={ACCOUNTS} {...form.field('credit')} />
        <AmountField label="Amount" {...form.field('amount')} />
        <TextField label="Date" type="date" {...form.field('date')} />
      </Grid>
      <BookLate actor={actor} />
    </FormDialog>
  );
}
