import type { z } from 'zod';
import type { consent, guarantee } from '../../../src/contract/loans';
import { ZERO } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { memberIdOf } from '../../people/directory/members';
import { Refusal } from '../../platform/base/refusal';
import { distinct, inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { nameOf } from '../../requests/present';
import { fundsOf } from '../funds/funds';
import { claimsOn } from '../loan/claims';
import { answerGuarantee, guaranteedLoan } from '../loan/guarantors';
import { sharesOf } from '../loan/holds';
import { tenorOf, withTopUps } from '../loan/plan';
import { guarantorsOf, loansIn } from '../loan/queries';
import { answerChange } from './consents';
import { pendingChangeOf, summaryOfChange } from './rows';

export type GuaranteeReply = z.output<typeof guarantee>;

const awaitsAnswer = ({ status, requestStatus, change }: GuaranteeReply): number =>
  Number(change?.status === 'PENDING' || (status === 'PENDING' && requestStatus === 'PENDING'));

/**
 * The loans that name this member as a guarantor, that a pending change would have them guarantee, or that they once
 * paid for. Those that await an answer come first, then the newest.
 */
export async function guaranteesOf(scope: Scope, memberId: number): Promise<GuaranteeReply[]> {
  const { db } = scope;
  const asked = await db
    .selectFrom('consents')
    .innerJoin('loanChanges', 'loanChanges.id', 'changeId')
    .selectAll('loanChanges')
    .select(['answer', 'hold'])
    .where('consents.memberId', '=', memberId)
    .where('status', '=', 'PENDING')
    .execute();
  const named = await db
    .selectFrom('guarantors')
    .select('loanId')
    .where('memberId', '=', memberId)
    .union(db.selectFrom('guarantorPayments').select('loanId').where('memberId', '=', memberId))
    .execute();
  const loanIds = distinct([...named, ...asked].map(({ loanId }) => loanId)).sort((a, b) => b - a);
  const loans = await inChunks(loanIds, (ids) =>
    loansIn(scope).where('loans.id', 'in', ids).orderBy('loans.id', 'desc').execute(),
  );
  const applicantIds = loans.filter((loan) => loan.status === 'PENDING').map((loan) => loan.memberId);
  const [guarantors, funds, claims] = await Promise.all([
    guarantorsOf(scope, loanIds),
    fundsOf(scope, applicantIds),
    claimsOn(scope, loans),
  ]);

  const guarantees = loans.map((loan): GuaranteeReply => {
    const all = guarantors(loan.id);
    const guarantor = all.find((each) => each.memberId === memberId);
    const change = asked.find(({ loanId }) => loanId === loan.id);
    const shares =
      loan.status === 'PENDING' &&
      sharesOf(loan.importedBalance ?? loan.amount, funds(loan.memberId).availableSavings, all);
    return {
      // Someone who is not its guarantor now has no row, and so no id of their own.
      id: guarantor?.id ?? 0 - loan.id,
      loanReferenceNumber: loan.reference,
      borrower: nameOf(loan),
      requestStatus: loan.status,
      requestDate: loan.requestDate,
      requestAmount: withTopUps(loan, loan.amount),
      approvedLoanAmount: withTopUps(loan, loan.approvedAmount),
      outstandingLoanBalance: loan.owed,
      tenorOfLoan: tenorOf(loan),
      status: guarantor?.answer ?? change?.answer ?? 'ACCEPTED',
      held: guarantor?.held ?? ZERO,
      expectedHold: shares && guarantor ? mustExist(shares[all.indexOf(guarantor)]) : ZERO,
      owedToYou: claims(loan.id).guarantors.find(({ id }) => id === memberId)?.amount,
      writtenOff: loan.writtenOff ?? undefined,
      change: change && { id: change.id, summary: summaryOfChange(change), status: change.answer, hold: change.hold },
    };
  });
  return guarantees.sort((a, b) => awaitsAnswer(b) - awaitsAnswer(a));
}

/** On a running loan the answer is to its pending change. */
export async function answerAsGuarantor(
  scope: WriteScope,
  reference: string,
  code: string,
  { status, changeId }: z.output<typeof consent>,
): Promise<GuaranteeReply> {
  const loan = await guaranteedLoan(scope, reference);
  const change = await pendingChangeOf(scope, loan.id);
  if (changeId && changeId !== change?.id)
    throw new Refusal(409, `That change to ${reference} is no longer waiting for an answer.`);
  if (change) await answerChange(scope, change, code, status);
  else await answerGuarantee(scope, reference, code, status);
  const guarantees = await guaranteesOf(scope, await memberIdOf(scope, { membershipCode: code }));
  return mustExist(guarantees.find((each) => each.loanReferenceNumber === reference));
}
