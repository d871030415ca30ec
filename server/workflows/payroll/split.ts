// Splits the one figure that payroll returns for a member: the installments due, then the mandate, then extra savings.
import type { Month } from '../../../src/domain/days';
import { mandateToPay } from '../../../src/domain/mandates';
import { kobo, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { uploadedParts } from '../../kinds/contribution/uploadedParts';
import { dueIn } from '../../kinds/loan/plan';
import { loansOf } from '../../kinds/loan/queries';
import { mandatesOf } from '../../kinds/mandate/queries';
import { groupBy } from '../../platform/base/sets';
import type { SheetPart } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';

export type Parts = Record<SheetPart, Kobo>;

const IN_ORDER = ['repayment', 'contribution', 'extra'] as const;

export interface Splitter {
  /** What the month's sheet would ask of the member. */
  dueOf(memberId: number, month: Month): Omit<Parts, 'extra'>;
  /** Call it for the rows in order, since each pays something off. */
  split(memberId: number, month: Month, total: Kobo): Parts;
}

/** `isNewMoney` is for a credit in the bank, which cannot be an earlier upload sent again. */
export async function splitterFor(
  scope: Scope,
  memberIds: readonly number[],
  since: Month,
  isNewMoney = false,
): Promise<Splitter> {
  const mandates = await mandatesOf(scope, memberIds);
  const owing = (await loansOf(scope, memberIds)).filter((loan) => loan.owed > 0);
  const loans = groupBy(owing, (loan) => loan.memberId);
  const uploaded = await uploadedParts(scope, memberIds, since);
  /** By member and month: what is left of the earlier uploads, and the parts that they or a row above have filled. */
  const months = new Map<string, { earlier: Parts; filled: Set<SheetPart> }>();

  const dueOf: Splitter['dueOf'] = (memberId, month) => ({
    repayment: sum((loans.get(memberId) ?? []).map((loan) => dueIn(loan, month))),
    contribution: mandateToPay(mandates.get(memberId) ?? [], month, scope.today)?.amount ?? ZERO,
  });

  function monthOf(memberId: number, month: Month) {
    const amountOf = (part: SheetPart): Kobo =>
      uploaded.earlierUpload({ memberId, month, part, amount: ZERO })?.amount ?? ZERO;
    const earlier = {
      repayment: amountOf('repayment'),
      contribution: amountOf('contribution'),
      extra: amountOf('extra'),
    };
    const state = months.get(`${memberId} ${month}`) ?? {
      earlier,
      filled: new Set(IN_ORDER.filter((part) => earlier[part] > 0)),
    };
    months.set(`${memberId} ${month}`, state);
    return state;
  }

  function split(memberId: number, month: Month, total: Kobo): Parts {
    const { earlier, filled } = monthOf(memberId, month);
    const parts: Parts = { repayment: ZERO, contribution: ZERO, extra: ZERO };
    let left = total;
    function put(part: SheetPart, most: number): Kobo {
      const amount = kobo(Math.min(left, most));
      [parts[part], left] = [sum([parts[part], amount]), kobo(left - amount)];
      if (amount > 0) filled.add(part);
      return amount;
    }
    // A return that is uploaded again must fall into the parts that it made before, to be seen as a repeat.
    for (const part of isNewMoney ? [] : IN_ORDER) earlier[part] = kobo(earlier[part] - put(part, earlier[part]));
    const due = dueOf(memberId, month);
    if (!filled.has('repayment')) {
      for (const loan of loans.get(memberId) ?? [])
        loan.beingRepaid = sum([loan.beingRepaid, put('repayment', dueIn(loan, month))]);
    }
    if (!filled.has('contribution')) put('contribution', due.contribution);
    // A borrower with no mandate cannot save yet.
    put(due.contribution === 0 && loans.has(memberId) ? 'repayment' : 'extra', left);
    return parts;
  }

  return { dueOf, split };
}
