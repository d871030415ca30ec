import { loanDecision, loanRequest, type LoanRequest } from '../../../src/contract/loans';
import type { Day } from '../../../src/domain/days';
import type { Consent } from '../../../src/domain/loans';
import { toNaira } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import type { Verdict } from '../../../src/domain/statuses';
import { decideLoan } from '../../kinds/loan/decide';
import { answerGuarantee } from '../../kinds/loan/guarantors';
import { requestLoan } from '../../kinds/loan/request';
import { getMember } from '../../reading/people/members';
import { recoverArrears } from '../../workflows/arrears/recovery';
import { at } from './calendar';
import { ADMIN, type Person } from './cast';
import { repayment } from './repayment';
import { act, ownCode, type Happening } from './story';

type Terms = Pick<LoanRequest, 'comment' | 'priority' | 'repaymentOption' | 'kindId' | 'months'> & {
  /** In naira. With guarantors, it is how far the loan goes beyond the borrower's savings, to the nearest ₦6,000. */
  amount: number;
  guarantors?: Person[];
};

/** One loan's history. Each method returns the happenings of one day. */
export class Borrowing {
  reference = '';
  private amount = 0;

  constructor(
    readonly borrower: Person,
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

  recovered(day: Day): Happening {
    return act(at(day, 10), ADMIN, 'arrears.recover', (scope) => recoverArrears(scope, this.reference, null));
  }

  repaid(day: Day, count: number, outcome?: Verdict | 'PENDING'): Happening[] {
    return repayment(this, day, count, outcome);
  }
}
