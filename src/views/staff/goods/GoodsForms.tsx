import { Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { STOCK_MOVES, type StockMoveKind } from '../../../domain/goods';
import { formatMoney, toKobo } from '../../../domain/money';
import type { offerClosing, offerForm, stockForm } from '../../../machines/staff/goods';
import { noteLabel, OFFER_LABELS } from '../../../machines/staff/goods';
import type { ViewOf } from '../../kit/actors';
import { Attachment } from '../../kit/Attachment';
import { AmountField, TextField } from '../../kit/Field';
import { FormDialog } from '../../kit/FormDialog';
import { useForm } from '../../kit/useForm';
import { BankFields } from '../../records/AccountFields';

export function OfferForm({ actor }: ViewOf<typeof offerForm>): ReactNode {
  const form = useForm(actor);
  const field = (name: keyof typeof OFFER_LABELS) => ({
    label: OFFER_LABELS[name],
    autoComplete: 'off',
    ...form.field(name),
  });
  return (
    <FormDialog form={form} title="New Offer" subtitle="Members see the cost and the margin." submit="Open Offer">
      <TextField {...field('item')} />
      <Grid templateColumns={{ sm: '1fr 1fr' }} gap="4">
        <AmountField {...field('cost')} />
        <AmountField {...field('price')} />
        <TextField inputMode="numeric" {...field('quantity')} />
        <TextField inputMode="numeric" {...field('months')} />
      </Grid>
      <TextField type="date" {...field('closesOn')} />
      <Attachment actor={actor} label="Picture (Optional)" picture />
    </FormDialog>
  );
}

const EFFECTS: Record<StockMoveKind, string> = {
  PURCHASE:
    'Their cost moves from the bank to stock, and a payout to the supplier falls due. Leave the account empty to pay by hand.',
  RETURN: 'The refund goes to the bank, and any rest of their cost is an expense.',
  WRITE_DOWN: 'They leave the stock, and their whole cost is an expense.',
};

export function StockForm({ actor }: ViewOf<typeof stockForm>): ReactNode {
  const form = useForm(actor);
  const { offer, kind } = form.snapshot.context.subject;
  return (
    <FormDialog
      form={form}
      title={STOCK_MOVES[kind]}
      subtitle={offer.item}
      submit={STOCK_MOVES[kind]}
      grave={kind === 'WRITE_DOWN'}
    >
      <Text textStyle="sm">{EFFECTS[kind]}</Text>
      <TextField
        label="Quantity"
        hint={`At ${formatMoney(toKobo(offer.cost))} each.`}
        inputMode="numeric"
        autoComplete="off"
        {...form.field('quantity')}
      />
      <TextField label={noteLabel(kind)} autoComplete="off" {...form.field('note')} />
      {kind === 'PURCHASE' && <BankFields field={form.field} />}
      {kind === 'RETURN' && (
        <AmountField
          label="Refund (Optional)"
          hint="Without it, their whole cost."
          placeholder=""
          {...form.field('refund')}
        />
      )}
    </FormDialog>
  );
}

export function OfferClosing({ actor }: ViewOf<typeof offerClosing>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog
      form={form}
      title="Close Offer"
      subtitle={form.snapshot.context.subject.item}
      submit="Close Offer"
      grave
    >
      <Text>It takes no more orders. Those already placed can still be delivered.</Text>
    </FormDialog>
  );
}
