import type { z } from 'zod';
import type { contributionItem } from '../../../src/contract/contributions';
import { formatMonth, monthOf, type Month } from '../../../src/domain/days';
import { LIMITS } from '../../../src/domain/limits';
import { mandateToPay } from '../../../src/domain/mandates';
import { kobo, MAX_AMOUNT, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { codeKey } from '../../../src/domain/text';
import { groupBy, known } from '../../db/sets';
import type { Flag } from '../../db/tables';
import { checkRows, inField, notFound, Refusal, refuseField } from '../../refusal';
import { officerCan, ownsProfile } from '../../scope';
import type { WriteScope } from '../../write';
import { attachFiles } from '../files/service';
import { mandatesOf } from '../mandates/queries';
import { findMembers, type MemberRow } from '../members/queries';
import { requirePayer } from '../members/service';
import { repaymentDrafter, saveRepayments } from '../repayments/submit';
import { asRequested } from '../requests/columns';
import { saveRequests } from '../requests/save';
import { drawOn, recordWalletPayments, requireActive } from '../wallets/payments';
import { findWallets, type WalletRow } from '../wallets/queries';
import { getContributions, paidMonths, type ContributionReply } from './queries';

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

/** The contribution records that an item makes: none, if it only repays loans. */
function amountsOf(item: Item, mandated: Kobo): Amounts[] {
  const extra: Amounts = { extra: 1, amount: item.savingsAmount, voluntaryAmount: ZERO, shortfall: ZERO };
  const extras = extra.amount > 0 ? [extra] : [];
  if (!item.extraOnly) return [ordinaryAmounts(item, mandated), ...extras];
  if (extra.amount === 0 && !item.outStandingRepayments?.length) {
    throw refuseField(422, 'savingsAmount', 'Extra savings must be greater than zero.');
  }
  if (item.voluntaryAmount > 0 || item.amount) {
    throw refuseField(422, 'extraOnly', 'Extra savings alone cannot carry any other amount.');
  }
  return extras;
}

/** The id of the wallet that pays `total`, which is counted off what it has left for the rest of the list. */
function payFrom(wallet: WalletRow, member: MemberRow, total: Kobo): number {
  if (wallet.memberId !== member.id) throw notFound(`Wallet ${wallet.reference}`);
  requireActive(wallet);
  drawOn(wallet, total);
  return wallet.id;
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

/** What depends on who sends the item: the member, or an officer for them. */
function checkSender(scope: WriteScope, member: MemberRow, item: Item): void {
  if (!ownsProfile(scope, member.id)) {
    if (!item.outStandingRepayments?.length || officerCan(scope, 'loanrepays:update')) return;
    throw refuseField(403, 'outStandingRepayments', 'You do not have permission to record loan repayments.');
  }
  if (item.amount) throw refuseField(403, 'amount', 'Only another officer can record what was deducted.');
  if (item.evidenceOfPaymentImageUrl || item.wallet) return;
  const month = formatMonth(monthOf(item.contributionDate));
  throw refuseField(422, 'evidenceOfPaymentImageUrl', `Proof of payment is required for ${month}.`);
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
  const walletIDs = items.flatMap((item) => (item.wallet ? [codeKey(item.wallet)] : []));
  const walletOf = await findWallets(scope, walletIDs);
  const borrowerIds = memberIds.filter((_, index) => items[index]?.outStandingRepayments?.length);
  const draftRepayment = await repaymentDrafter(scope, borrowerIds);

  const drafts = checkRows([...items.entries()], ([index, item]) => {
    const member = known(members[index]);
    const { contributionDate, evidenceOfPaymentImageUrl: proof, wallet } = item;
    const month = monthOf(contributionDate);
    requirePayer(scope, member);
    const mandate = mandateToPay(mandates.get(member.id) ?? [], month, scope.today);
    if (!mandate) throw new Refusal(422, `${member.code} has no approved mandate, so cannot contribute yet.`);
    checkSender(scope, member, item);
    if (!item.extraOnly) claimMonth(paidBy(member.id), month, member.code);

    const parts = amountsOf(item, mandate.amount);
    const repayments = (item.outStandingRepayments ?? []).map((payment) =>
      inField('outStandingRepayments', () => draftRepayment(member, payment)),
    );
    const total = sum([...parts, ...repayments].map((record) => record.amount));
    const paid = {
      proofFileId: proof && proofAt(proof, 'evidenceOfPaymentImageUrl').id,
      walletId: wallet ? inField('wallet', () => payFrom(walletOf(codeKey(wallet)), member, total)) : null,
    };
    const shared = { ...asRequested(scope, member.id), ...paid, contributionDate, month };
    return {
      contributions: parts.map((amounts) => ({ ...shared, ...amounts })),
      repayments: repayments.map((repayment) => ({ ...repayment, ...paid })),
    };
  });

  const saved = await saveRequests(
    scope,
    'contribution',
    drafts.flatMap((each) => each.contributions),
  );
  await recordWalletPayments(scope, 'CONTRIBUTION', saved);
  await saveRepayments(
    scope,
    drafts.flatMap((each) => each.repayments),
  );
  return getContributions(
    scope,
    saved.map((each) => each.reference),
  );
}
