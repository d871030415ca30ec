import type { z } from 'zod';
import type { guarantee } from '../../../src/contract/loans';
import { ZERO } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import type { Scope } from '../../platform/write/scope';
import { nameOf } from '../../requests/present';
import { fundsOf } from '../funds/funds';
import { sharesOf } from './holds';
import { guarantorsOf, loansIn } from './queries';

export type GuaranteeReply = z.output<typeof guarantee>;

const awaitsAnswer = (each: GuaranteeReply): number =>
  Number(each.status === 'PENDING' && each.requestStatus === 'PENDING');

/** The loans that name this member as a guarantor: those that await an answer first, then the newest. */
export async function guaranteesOf(scope: Scope, memberId: number): Promise<GuaranteeReply[]> {
  const loans = await loansIn(scope)
    .innerJoin('guarantors', 'loanId', 'loans.id')
    .where('guarantors.memberId', '=', memberId)
    .orderBy('loanId', 'desc')
    .execute();
  const loanIds = loans.map((loan) => loan.id);
  const applicantIds = loans.filter((loan) => loan.status === 'PENDING').map((loan) => loan.memberId);
  const [guarantors, funds] = await Promise.all([guarantorsOf(scope, loanIds), fundsOf(scope, applicantIds)]);

  const guarantees = loans.map((loan): GuaranteeReply => {
    const all = guarantors(loan.id);
    const guarantor = mustExist(all.find((each) => each.memberId === memberId));
    const shares =
      loan.status === 'PENDING' &&
      sharesOf(loan.importedBalance ?? loan.amount, funds(loan.memberId).availableSavings, all);
    return {
      id: guarantor.id,
      loanReferenceNumber: loan.reference,
      borrower: nameOf(loan),
      requestStatus: loan.status,
      requestDate: loan.requestDate,
      requestAmount: loan.amount,
      approvedLoanAmount: loan.approvedAmount,
      outstandingLoanBalance: loan.owed,
      tenorOfLoan: loan.tenor,
      status: guarantor.answer,
      held: guarantor.held,
      expectedHold: shares ? mustExist(shares[all.indexOf(guarantor)]) : ZERO,
    };
  });
  return guarantees.sort((a, b) => awaitsAnswer(b) - awaitsAnswer(a));
}
