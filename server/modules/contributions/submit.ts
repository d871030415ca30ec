import type { z } from 'zod';
import type { contributionItem } from '../../../src/contract/contributions';
import { formatMonth, monthOf, type Month } from '../../../src/domain/days';
import { LIMITS } from '../../../src/domain/limits';
import { mandateToPay } from '../../../src/domain/mandates';
import { kobo, MAX_AMOUNT, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { groupBy, inChunks, known } from '../../db/sets';
import type { Flag } from '../../db/tables';
import { checkRows, Refusal, refuseField } from '../../refusal';
import { ownsProfile } from '../../scope';
import type { WriteScope } from '../../write';
import { takeReferences } from '../cooperatives/numbers';
import { attachFiles } from '../files/service';
import { mandatesOf } from '../mandates/queries';
import { findMembers } from '../members/queries';
import { requireStanding } from '../members/service';
import { asRequested } from '../requests';
import { findContributions, paidMonths, type ContributionReply } from './queries';

export type Item = z.output<typeof contributionItem>;

interface Amounts {
  extra: Flag;
  amount: Kobo;
  voluntaryAmount: Kobo;
  shortfall: Kobo;
}

function ordinaryAmounts({ amount: deducted, voluntaryAmount }: Item, mandated: Kobo): Amounts {
  const amount = deducted ?? sum([mandated, voluntaryAmount]);
  if (amount > MAX_AMOUNT) throw refuseField(422, 'voluntaryAmount', 'A month cannot take more than ₦100 billion.');
  const over = amount - mandated;
  return { extra: 0, amount, voluntaryAmount: kobo(Math.max(over, 0)), shortfall: kobo(Math.max(-over, 0)) };
}

/** The one or two records that an item makes. */
function amountsOf(item: Item, mandated: Kobo): Amounts[] {
  const extra: Amounts = { extra: 1, amount: item.savingsAmount, voluntaryAmount: ZERO, shortfall: ZERO };
  if (!item.extraOnly) return [ordinaryAmounts(item, mandated), ...(extra.amount > 0 ? [extra] : [])];
  if (extra.amount === 0) throw refuseField(422, 'savingsAmount', 'Extra savings must be greater than zero.');
  if (item.voluntaryAmount > 0 || item.amount) {
    throw refuseField(422, 'extraOnly', 'Extra savings alone cannot carry any other amount.');
  }
  return [extra];
}

/** Wallets and loans are named by the API, but no member can hold one yet. */
function refuseUnknownSources({ wallet, outStandingRepayments }: Item): void {
  const [repayment] = outStandingRepayments ?? [];
  if (wallet) throw refuseField(404, 'wallet', `Wallet ${wallet} was not found.`);
  if (repayment)
    throw refuseField(404, 'outStandingRepayments', `Loan ${repayment.loanReferenceNumber} was not found.`);
}

function refuseTooManyMonths(items: readonly Item[]): void {
  for (const [code, own] of groupBy(items, (item) => item.membershipCode)) {
    if (own.length <= LIMITS.monthsAtOnce) continue;
    throw new Refusal(422, `At most ${LIMITS.monthsAtOnce} months can be paid at once, and ${code} has ${own.length}.`);
  }
}

function claimMonth(paid: Set<Month>, month: Month, code: string): void {
  if (paid.has(month)) {
    throw refuseField(409, 'contributionDate', `${formatMonth(month)} already has a contribution for ${code}.`);
  }
  paid.add(month);
}

export async function submitContributions(scope: WriteScope, items: readonly Item[]): Promise<ContributionReply[]> {
  refuseTooManyMonths(items);
  const codes = items.map((item) => item.membershipCode);
  const members = checkRows(codes, await findMembers(scope, 'code', codes));
  const memberIds = members.map((member) => member.id);
  const mandates = await mandatesOf(scope, memberIds);
  const paidBy = await paidMonths(scope, memberIds);
  const proofs = items.flatMap((item) => item.evidenceOfPaymentImageUrl ?? []);
  const proofAt = await attachFiles(scope, proofs);

  const records = checkRows([...items.entries()], ([index, item]) => {
    const member = known(members[index]);
    const { contributionDate, evidenceOfPaymentImageUrl: proof } = item;
    const month = monthOf(contributionDate);
    const isOwn = ownsProfile(scope, member.id);
    requireStanding(member, isOwn || !member.approved ? [] : ['suspended', 'closing']);
    refuseUnknownSources(item);

    const mandate = mandateToPay(mandates.get(member.id) ?? [], month, scope.today);
    if (!mandate) throw new Refusal(422, `${member.code} has no approved mandate, so cannot contribute yet.`);
    if (isOwn && item.amount) throw refuseField(403, 'amount', 'Only another officer can record what was deducted.');
    if (isOwn && !proof) {
      throw refuseField(422, 'evidenceOfPaymentImageUrl', `Proof of payment is required for ${formatMonth(month)}.`);
    }
    if (!item.extraOnly) claimMonth(paidBy(member.id), month, member.code);

    const proofFileId = proof && proofAt(proof, 'evidenceOfPaymentImageUrl').id;
    const shared = { ...asRequested(scope, member.id), contributionDate, month, proofFileId };
    return amountsOf(item, mandate.amount).map((amounts) => ({ ...shared, ...amounts }));
  }).flat();

  const references = await takeReferences(scope, 'CTB', records.length);
  await inChunks(
    records.map((record, index) => ({ ...record, reference: known(references[index]) })),
    (chunk) => scope.db.insertInto('contributions').values(chunk).execute(),
  );
  const saved = references.map(await findContributions(scope, references));
  for (const each of saved) scope.audit('contribution', each.id, { amount: each.amountContributed });
  return saved;
}
