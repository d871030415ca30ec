// Lines for which the books have nothing yet. Each makes its record by the usual rules, and is matched to it.
import type { z } from 'zod';
import type { bankEntries, gift } from '../../../src/contract/bank';
import { contributionItem } from '../../../src/contract/contributions';
import { needsSecondOfficer } from '../../../src/domain/configuration';
import { formatMonth, monthOf } from '../../../src/domain/days';
import { kobo, sum, toNaira, ZERO } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { submitContributions } from '../../kinds/contribution/submit';
import { memberByCode } from '../../people/directory/members';
import { refuseOwnDecision } from '../../people/directory/standing';
import { Refusal } from '../../platform/base/refusal';
import { distinct, groupBy } from '../../platform/base/sets';
import type { WriteScope } from '../../platform/write/write';
import { decideCorrection, requestEntry } from '../corrections/service';
import { splitterFor } from '../payroll/split';
import { findLines, matchLines, requireOpenLine } from './match';

/** Under dual control the payment is this officer's entry, and waits for another. */
export async function giveToMember(
  scope: WriteScope,
  lineId: number,
  { membershipCode, paysDues, bookLate }: z.output<typeof gift>,
): Promise<void> {
  const [line, member] = [(await findLines(scope, [lineId]))(lineId), await memberByCode(scope, membershipCode)];
  requireOpenLine(line);
  if (line.amount < 0) throw new Refusal(422, 'Only a credit can be given to a member.');
  refuseOwnDecision(scope, member.id, `Membership ${member.code}`);
  const month = monthOf(line.day);
  const parts = paysDues
    ? (await splitterFor(scope, [member.id], month, true)).split(member.id, month, line.unmatched)
    : { repayment: ZERO, contribution: ZERO, extra: line.unmatched };
  const item = contributionItem.parse({
    membershipCode,
    contributionDate: line.day,
    receivedOn: line.day,
    savingsAmount: toNaira(parts.extra),
    ...(paysDues
      ? { amount: toNaira(parts.contribution), loanRepayment: toNaira(parts.repayment) }
      : { extraOnly: true }),
    expectedTotal: toNaira(line.unmatched),
    isReturn: false,
    confirmRepeat: true,
    bookLate,
  });
  await submitContributions(scope, [item]);
  const { reference } = await scope.db
    .selectFrom('batches')
    .select('reference')
    .where('cooperativeId', '=', scope.cooperative.id)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  const onlyLinks = needsSecondOfficer(scope.cooperative.configuration, 'credit', 'APPROVED');
  await matchLines(scope, [{ lineId, references: [reference], bookLate, onlyLinks }]);
}

/** One entry for each month's credits and one for its debits, dated as the last of them. */
export async function enterLines(
  scope: WriteScope,
  { lineIds, reason, bookLate }: z.output<typeof bankEntries>,
): Promise<void> {
  const lines = distinct(lineIds).map(await findLines(scope, lineIds));
  lines.forEach(requireOpenLine);
  for (const own of groupBy(lines, ({ day, amount }) => `${monthOf(day)} ${amount > 0}`).values()) {
    const [total, date] = [
      sum(own.map(({ unmatched }) => unmatched)),
      mustExist(
        own
          .map(({ day }) => day)
          .sort()
          .at(-1),
      ),
    ];
    const sides =
      total > 0 ? ({ debit: 'bank', credit: 'income' } as const) : ({ debit: 'expenses', credit: 'bank' } as const);
    const usual = `${total > 0 ? 'Income' : 'Bank charges'}, ${formatMonth(monthOf(date))}`;
    const { id, reference } = await requestEntry(scope, {
      ...sides,
      amount: kobo(Math.abs(total)),
      date,
      reason: reason ?? usual,
      bookLate,
    });
    await matchLines(
      scope,
      own.map((line) => ({ lineId: line.id, references: [reference] })),
    );
    if (!needsSecondOfficer(scope.cooperative.configuration, 'correction', 'APPROVED'))
      await decideCorrection(scope, id, { status: 'APPROVED', comment: null, bookLate });
  }
}
