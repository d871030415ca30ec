// Splits one item of a contribution list into its amounts.
import type { z } from 'zod';
import type { contributionItem } from '../../../src/contract/contributions';
import type { Remark } from '../../../src/contract/sheets';
import { formatMoney, kobo, MAX_AMOUNT, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { refuseField } from '../../platform/base/refusal';
import type { SheetPart } from '../../platform/db/tables';
import type { RowOf } from '../../requests/kinds';

export type Item = z.output<typeof contributionItem>;

export type Amounts = Pick<RowOf<'contribution'>, 'extra' | 'amount' | 'voluntaryAmount' | 'shortfall' | 'sheetPart'>;

export const asExtraSavings = (amount: Kobo, sheetPart: SheetPart | null = null): Amounts => ({
  extra: 1,
  amount,
  voluntaryAmount: ZERO,
  shortfall: ZERO,
  sheetPart,
});

export const paysMonth = (item: Item): boolean => !item.extraOnly && item.amount !== 0;
export const repaysLoans = (item: Item): boolean => !!item.loanRepayment || !!item.outStandingRepayments?.length;

function ordinaryAmounts({ amount: deducted, voluntaryAmount }: Item, mandated: Kobo): Amounts {
  const amount = deducted ?? sum([mandated, voluntaryAmount]);
  if (amount > MAX_AMOUNT) throw refuseField(422, 'voluntaryAmount', 'A month cannot take more than ₦100 billion.');
  const over = amount - mandated;
  return {
    extra: 0,
    amount,
    voluntaryAmount: kobo(Math.max(over, 0)),
    shortfall: kobo(Math.max(-over, 0)),
    sheetPart: null,
  };
}

/** The contribution records that an item makes. An item that only repays loans makes none. */
export function amountsOf(item: Item, mandated: Kobo): Amounts[] {
  const extra = asExtraSavings(item.savingsAmount);
  const extras = extra.amount > 0 ? [extra] : [];
  if (paysMonth(item)) return [ordinaryAmounts(item, mandated), ...extras];
  const isEmpty = extra.amount === 0 && !repaysLoans(item);
  if (item.extraOnly) {
    if (isEmpty) throw refuseField(422, 'savingsAmount', 'Extra savings must be greater than zero.');
    if (item.voluntaryAmount > 0 || item.amount) {
      throw refuseField(422, 'extraOnly', 'Extra savings alone cannot carry any other amount.');
    }
  } else if (item.voluntaryAmount > 0) {
    throw refuseField(422, 'amount', 'The amount deducted is 0, but it has to include the additional amount.');
  } else if (isEmpty) {
    throw refuseField(
      422,
      'amount',
      `Nothing was deducted from ${item.membershipCode}, so there is nothing to record.`,
    );
  }
  return extras;
}

export function warningsOn(item: Item, mandated: Kobo): Remark[] {
  const { amount, voluntaryAmount } = item;
  const warnings: Remark[] = [];
  if (!amount) return warnings;
  if (amount < mandated) {
    const message = `This is ${formatMoney(kobo(mandated - amount))} short of the mandate of ${formatMoney(mandated)}.`;
    warnings.push({ column: 'amount', message });
  }
  if (voluntaryAmount > 0 && amount !== mandated + voluntaryAmount) {
    const message = `Only the ${formatMoney(amount)} deducted is recorded. The additional amount is not added to it.`;
    warnings.push({ column: 'voluntaryAmount', message });
  }
  return warnings;
}
