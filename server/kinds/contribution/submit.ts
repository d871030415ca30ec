import { formatMonth, monthOf } from '../../../src/domain/days';
import type { Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { codeKey } from '../../../src/domain/text';
import type { MemberRow } from '../../people/directory/members';
import { attachFiles } from '../../people/files/attach';
import { checkManyRows, inField, notFound } from '../../platform/base/refusal';
import { flag } from '../../platform/db/tables';
import { officerCan, type Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { openBatch, receivedOnOf } from '../../requests/batch';
import { asRequested } from '../../requests/columns';
import { requireTotal } from '../../requests/confirmed';
import { acceptRows } from '../../requests/rows';
import { saveRequests } from '../../requests/save';
import { noteReturn } from '../funds/withPayroll';
import { saveRepayments } from '../repayment/submit';
import { drawOn, recordWalletPayments, requireActive } from '../wallet/payments';
import { findWallets, type WalletRow } from '../wallet/queries';
import type { Item } from './amounts';
import { contributionRules } from './draft';
import { getContributions, type ContributionReply } from './queries';

/** Checks that the wallet can pay `total`, takes that off what later items may use, and returns the wallet's id. */
function payFrom(wallet: WalletRow, member: MemberRow, total: Kobo): number {
  if (wallet.memberId !== member.id) throw notFound(`Wallet ${wallet.reference}`);
  requireActive(wallet);
  drawOn(wallet, total);
  return wallet.id;
}

/** Whether the list is a batch. An officer who pays only their own months, without a sheet, acts as a member. */
function isUpload(scope: Scope, items: readonly Item[]): boolean {
  const isOwn = (item: Item): boolean =>
    scope.actor?.profiles.some(({ code }) => code === item.membershipCode) ?? false;
  return (
    officerCan(scope, 'contributions:update') && items.some((item) => typeof item.row === 'number' || !isOwn(item))
  );
}

export async function submitContributions(scope: WriteScope, items: readonly Item[]): Promise<ContributionReply[]> {
  const isBatch = isUpload(scope, items);
  const accepted = await acceptRows(scope, items, contributionRules(isBatch));
  const proofAt = await attachFiles(
    scope,
    items.flatMap((item) => item.evidenceOfPaymentImageUrl ?? []),
  );
  const walletOf = await findWallets(
    scope,
    items.flatMap((item) => (item.wallet ? [codeKey(item.wallet)] : [])),
  );
  const records = accepted.flatMap(({ member, contributions, repayments }) =>
    [...contributions, ...repayments].map(({ amount }) => ({ memberId: member.id, amount })),
  );
  const receivedOn = isBatch ? receivedOnOf(items) : null;
  const batchId = isBatch ? await openBatch(scope, 'contributions', records, receivedOn) : null;
  if (batchId) {
    const returned = accepted.filter(({ item }) => item.isReturn ?? (typeof item.row === 'number' || !!receivedOn));
    await noteReturn(
      scope,
      batchId,
      returned.map(({ item, member }) => ({ memberId: member.id, month: monthOf(item.contributionDate) })),
    );
  }

  const drafts = await checkManyRows(accepted, ({ item, member, contributions, repayments, total }, index) => {
    const { contributionDate, evidenceOfPaymentImageUrl: proof, wallet, expectedTotal, bookLate } = item;
    const month = monthOf(contributionDate);
    requireTotal(expectedTotal, total, `${formatMonth(month)} for ${member.code}`);
    const paid = {
      batchId,
      lateAllowed: flag(bookLate ?? false),
      proofFileId: proof ? proofAt(proof, 'evidenceOfPaymentImageUrl').id : null,
      walletId: wallet ? inField('wallet', () => payFrom(walletOf(codeKey(wallet)), member, total)) : null,
    };
    return {
      contributions: contributions.map((amounts) => ({
        contributionDate,
        receivedOn,
        month,
        ...asRequested(scope, member.id),
        ...paid,
        ...amounts,
      })),
      repayments: repayments.map((repayment) => ({ ...repayment, ...paid, batchRow: isBatch ? index : null })),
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
  const replies = await getContributions(
    scope,
    saved.map((each) => each.reference),
  );
  let first = 0;
  for (const { contributions, remarks } of accepted) {
    if (contributions.length > 0 && remarks.length > 0)
      mustExist(replies[first]).warnings = remarks.map(({ message }) => message);
    first += contributions.length;
  }
  return replies;
}
