import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { PlannedRepayment } from '../../../domain/contributionPlan';
import { formatMoney, formatPlain } from '../../../domain/money';
import { AmountField, type Bound } from '../../kit/Field';

export function RepaymentField({
  reference,
  due,
  ...field
}: Omit<PlannedRepayment, 'amount'> & Required<Bound>): ReactNode {
  const fill = due > 0 && (
    <Button variant="plain" position="absolute" top="0" right="0" onClick={() => field.onChange(formatPlain(due))}>
      Add Installment
    </Button>
  );
  const hint = due > 0 ? `The next installment is ${formatMoney(due)}` : 'Earlier months repay all of it';
  return <AmountField label={`Repay Loan ${reference}`} hint={hint} after={fill} pe="36" {...field} />;
}
