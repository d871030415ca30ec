import { loanDecision, loanRequest, type LoanRequest } from '../../../src/contract/loans';
import type { Day } from '../../../src/domain/days';
import { costOfNext, installmentsLeft } from '../../../src/domain/installments';
import type { Consent } from '../../../src/domain/loans';
import { kobo, toNaira } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import type { Verdict } from '../../../src/domain/statuses';
import { decideLoan } from '../../kinds/loan/decide';
import { answerGuarantee } from '../../kinds/loan/guarantors';
import { getLoan } from '../../kinds/loan/queries';
import { requestLoan } from '../../kinds/loan/request';
import { decideRepayments } from '../../kinds/repayment/decide';
import { submitRepayment } from '../../kinds/repayment/submit';
import { getMember } from '../../reading/people/members';
import { at } from './calendar';
import { ADMIN, SECRETARY, type Person } from './cast';
import { uploadReceipt } from './receipts/upload';
import { act, ownCode, type Happening } from './story';

type Terms = Pick<LoanRequest, 'comment' | 'priority' | 'repaymentOption'> & {
  /** In naira. With guarantors, it is how far the loan goes beyond the borrower's savings, to the nearest ₦6,000. */
  amount: number;
  guarantors?: Person[];
};

/** One loan's history. Each method returns the happenings of one day. */
export class Borrowing {
  reference = '';
  private amount = 0;

  constructor(
    private readonly borrower: Person,
    private readonly terms: Terms,
  ) {}

  asked(day: Day): Happening {
    const { amount, guarantors = [], ...rest } = this.terms;
    return act(at(day, 9, 20), this.borrower, 'loans.request', async (scope, society) => {
      const membershipCode = ownCode(scope);
      const { availableSavings } = await getMember(scope, membershipCode);
      this.amount = guarantors.length > 0 ? Math.round((toNaira(availableSavings) + amount) / 6000) * 6000 : amount;
      const guanratorMemberCodes = await Promise.all(guarantors.map((each) => society.codeOf(each)));
      const asked = loanRequest.parse({ ...rest, membershipCode, requestAmount: this.amount, guanratorMemberCodes });
      this.reference = (await requestLoan(scope, asked)).loanReferenceNumber;
    });
  }

  /** The guarantors answer in the order in which they were named. */
  answered(day: Day, ...answers: Consent[]): Happening[] {
    return answers.map((answer, index) =>
      act(at(day, 17 + index), mustExist(this.terms.guarantors?.[index]), 'guarantors.answer', (scope) =>
        answerGuarantee(scope, this.reference, ownCode(scope), answer),
      ),
    );
  }

  decided(day: Day, requestStatus: Verdict, comment?: string, amount?: number): Happening {
    return act(at(day, 15), ADMIN, 'loans.decide', (scope) => {
      const decision = { requestStatus, comment, approvedAmount: amount ?? this.amount };
      return decideLoan(scope, loanDecision.parse({ loanReferenceNumber: this.reference, ...decision }));
    });
  }

  /** Sent in the morning and, unless it is left pending, decided in the afternoon. */
  repaid(day: Day, numberOfRepayment: number, outcome: Verdict | 'PENDING' = 'APPROVED'): Happening[] {
    let repayReferenceNumber = '';
    const sent: Happening = {
      at: at(day, 8, 40),
      run: async (society) => {
        const loan = await getLoan(await society.readScope(), this.reference);
        const covered = kobo(loan.approvedLoanAmount - loan.outstandingLoanBalance + loan.pendingRepaymentAmount);
        const amount = costOfNext(installmentsLeft(loan.installments, covered), numberOfRepayment);
        const evidenceOfPaymentUrl = await uploadReceipt(society, this.borrower, amount);
        const { membershipCode, loanReferenceNumber } = loan;
        const item = { membershipCode, loanReferenceNumber, numberOfRepayment, evidenceOfPaymentUrl };
        const saved = await society.as(this.borrower, 'repayments.submit', (scope) => submitRepayment(scope, item));
        repayReferenceNumber = saved.referenceNumber;
      },
    };
    if (outcome === 'PENDING') return [sent];
    const comment = outcome === 'DECLINED' ? 'This receipt is for an earlier payment. Please send the new one.' : null;
    const decided = act(at(day, 14), SECRETARY, 'repayments.decide', (scope) =>
      decideRepayments(scope, [{ repayReferenceNumber, repaymentStatus: outcome, comment }]),
    );
    return [sent, decided];
  }
}
