import type { z } from 'zod';
import type { BankAccount } from '../../../src/domain/banks';
import { mustExist } from '../../../src/domain/mustExist';
import { Refusal } from '../../platform/base/refusal';
import { fromJson } from '../../platform/db/tables';
import { ownsProfile, type Scope } from '../../platform/write/scope';
import type { loanChange } from '../../../src/contract/loanChanges';
import { NAME, nameOf, presentRequest } from '../../requests/present';
import { selectRequests } from '../../requests/queries';
import { withReviews } from '../funds/review';
import { findLoan } from '../loan/queries';
import { payoutStates } from '../payout/states';
import { consentsTo, requireAccepted } from './consents';
import { planPending, type Preview } from './plan';
import { changesOf, summaryOfChange, type ChangeRow } from './rows';

export type ChangeReply = z.output<typeof loanChange>;

/** A pending change as it would be carried out now, or else as it was asked for, with what stands in its way. */
async function outlookOf(scope: Scope, row: ChangeRow): Promise<Pick<ChangeReply, 'preview' | 'amount' | 'obstacle'>> {
  const outlook = { preview: mustExist(fromJson<Preview>(row.preview)), amount: row.amount, obstacle: null };
  if (row.status !== 'PENDING') return outlook;
  try {
    const plan = await planPending(scope, row);
    Object.assign(outlook, { preview: plan.preview, amount: plan.amount });
    // What a guarantor has saved is not the borrower's to know.
    if (!ownsProfile(scope, row.memberId)) await requireAccepted(scope, row, plan);
    return outlook;
  } catch (error) {
    if (error instanceof Refusal) return { ...outlook, obstacle: error.message };
    throw error;
  }
}

export async function getChanges(scope: Scope, references: string[]): Promise<ChangeReply[]> {
  const query = scope.db
    .selectFrom('loanChanges')
    .innerJoin('members', 'members.id', 'loanChanges.memberId')
    .innerJoin('loans', 'loans.id', 'loanId')
    .selectAll('loanChanges')
    .select([...NAME, 'loans.reference as loanReferenceNumber'])
    .where('loanChanges.cooperativeId', '=', scope.cooperative.id);
  const rows = await selectRequests('loanChange', query, references);
  const payoutOf = await payoutStates(scope, rows);
  const replies: ChangeReply[] = [];
  for (const row of rows) {
    const outlook = await outlookOf(scope, row);
    replies.push({
      ...row,
      ...presentRequest(row),
      ...outlook,
      member: nameOf(row),
      summary: summaryOfChange({ ...row, amount: outlook.amount }),
      accountInfo: fromJson<BankAccount>(row.account),
      consents: (await consentsTo(scope, row.id)).map((each) => ({ ...nameOf(each), status: each.answer })),
      payout: payoutOf(row.reference),
    });
  }
  return withReviews(scope, 'loanChange', references, replies);
}

export const getChange = async (scope: Scope, reference: string): Promise<ChangeReply> =>
  mustExist((await getChanges(scope, [reference]))[0]);

/** Newest first. */
export async function historyOfLoan(scope: Scope, loanReference: string): Promise<ChangeReply[]> {
  const { id } = await findLoan(scope, loanReference);
  const rows = await changesOf(scope).where('loanId', '=', id).orderBy('id', 'desc').execute();
  return getChanges(
    scope,
    rows.map(({ reference }) => reference),
  );
}
