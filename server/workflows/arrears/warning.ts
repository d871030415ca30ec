import type { DueInstallment } from '../../../src/domain/arrears';
import { formatDay } from '../../../src/domain/days';
import { formatMoney, kobo } from '../../../src/domain/money';
import { fullName, plural } from '../../../src/domain/text';
import { memberById } from '../../people/directory/members';
import { mailMember } from '../../people/notices/members';
import { Refusal } from '../../platform/base/refusal';
import { makeRoom, paragraph, particulars, type Document } from '../../platform/pdf/paper';
import { table } from '../../platform/pdf/table';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import type { RowOf } from '../../requests/kinds';
import { findRequest } from '../../requests/queries';
import { findArrear, installmentsOf, type Arrear } from './queries';

async function arrearToWarnOf(scope: Scope, loan: RowOf<'loan'>): Promise<Arrear> {
  if (!scope.cooperative.configuration.loanDefaulter.hasWarningLetter) {
    throw new Refusal(422, 'Warning letters are switched off in the configuration.');
  }
  const arrear = await findArrear(scope, loan.id);
  if (!arrear) throw new Refusal(422, `Nothing is overdue on ${loan.reference}.`);
  return arrear;
}

/** The paragraphs of the warning, shared by the PDF letter and the mail. */
function wordsOf({ cooperative }: Scope, arrear: Arrear): [facts: string, ...rest: string[]] {
  const { loanReferenceNumber, overdueAmount, oldestDueDate, daysOverdue, outstandingLoanBalance } = arrear;
  const { profile, configuration } = cooperative;
  const account = profile.paymentAccount;
  const where = account ? ` to ${account.accountName}, ${account.bankName} ${account.accountNumber}` : '';
  const recovery =
    "If it stays unpaid, the cooperative may recover it from your balances, and then from what is held of any guarantor's savings.";
  return [
    `${formatMoney(overdueAmount)} is overdue on your loan ${loanReferenceNumber}. The oldest unpaid installment fell due on ${formatDay(oldestDueDate)}, ${plural(daysOverdue, 'day')} ago. In all you owe ${formatMoney(outstandingLoanBalance)} on this loan.`,
    `Please pay what is overdue${where}, or speak to an officer if you cannot. No interest or fee is added. If you have paid already, please see that the office has your proof of payment.`,
    ...(configuration.loanDefaulter.canDeductFromGuarantor ? [recovery] : []),
  ];
}

export async function warnBorrower(scope: WriteScope, reference: string): Promise<Arrear> {
  const loan = await findRequest(scope, 'loan', reference);
  const arrear = await arrearToWarnOf(scope, loan);
  const warnedAt = scope.now.toISOString();
  await scope.db.updateTable('loans').set({ warnedAt }).where('id', '=', loan.id).execute();
  mailMember(scope, await memberById(scope, loan.memberId), 'Your loan is overdue', wordsOf(scope, arrear), {
    page: 'loans',
  });
  scope.audit('loan', loan, { amount: arrear.overdueAmount });
  return { ...arrear, warnedAt };
}

export async function warningLetter(scope: Scope, reference: string): Promise<Document> {
  const loan = await findRequest(scope, 'loan', reference);
  const arrear = await arrearToWarnOf(scope, loan);
  const overdue = (await installmentsOf(scope, loan)).filter(({ status }) => status === 'OVERDUE');
  const [facts, ...rest] = wordsOf(scope, arrear);
  return {
    title: 'Notice of Overdue Loan',
    subject: reference,
    async write(paper) {
      particulars(paper, [
        ['Date', formatDay(scope.today)],
        ['To', `${fullName(arrear.member)} (${arrear.member.membershipCode})`],
        ['Loan', reference],
      ]);
      paragraph(paper, `Dear ${arrear.member.firstName},`);
      paragraph(paper, facts);
      await table<DueInstallment>(
        paper,
        [
          { header: 'Installment', value: (row) => String(row.id) },
          { header: 'Due Date', value: (row) => formatDay(row.dueDate) },
          { header: 'Amount', figure: true, value: (row) => formatMoney(row.amount) },
          { header: 'Paid', figure: true, value: (row) => formatMoney(row.paid) },
          { header: 'Overdue', figure: true, value: (row) => formatMoney(kobo(row.amount - row.paid)) },
        ],
        overdue,
      );
      for (const words of rest) paragraph(paper, words);
      makeRoom(paper, 90);
      paragraph(paper, 'Yours sincerely,');
      paper.moveDown(2.5);
      paragraph(paper, `For ${scope.cooperative.name}`);
    },
  };
}
