import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { plural } from '../../domain/text';
import type { orderForm } from '../../machines/member/goods';
import { quoteOrder } from '../../machines/member/goods';
import type { ViewOf } from '../kit/actors';
import { Facts, HIGHLIGHT } from '../kit/Facts';
import { CodesField, TextField, VERBATIM } from '../kit/Field';
import { FormDialog } from '../kit/FormDialog';
import { Money } from '../kit/Money';
import { useForm } from '../kit/useForm';

export function OrderForm({ actor }: ViewOf<typeof orderForm>): ReactNode {
  const form = useForm(actor);
  const { context } = form.snapshot;
  const { offer, member } = context.subject;
  const { cost, margin, price, installment, guarantorsNeeded } = quoteOrder(context);
  return (
    <FormDialog form={form} title="Order Goods" subtitle={offer.item} submit="Place Order">
      {!member && (
        <TextField label="Membership Code" autoComplete="off" {...VERBATIM} {...form.field('membershipCode')} />
      )}
      <TextField label="Quantity" inputMode="numeric" autoComplete="off" {...form.field('quantity')} />
      <Facts
        {...HIGHLIGHT}
        facts={{
          Cost: <Money kobo={cost} />,
          Margin: <Money kobo={margin} />,
          Price: <Money kobo={price} fontWeight="bold" />,
          Installment: (
            <>
              <Money kobo={installment} /> for {plural(offer.months, 'month')}
            </>
          ),
        }}
      />
      {guarantorsNeeded !== 0 && (
        <CodesField
          label={guarantorsNeeded ? plural(guarantorsNeeded, 'Guarantor') : 'Guarantors (If Needed)'}
          {...form.field('guarantors')}
        />
      )}
      <Text textStyle="sm" color="fg.muted">
        Nothing is owed until the goods are delivered, and until then the order can be taken back. The price never
        grows.
      </Text>
    </FormDialog>
  );
}
