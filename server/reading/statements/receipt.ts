import { dayAt, formatDay, formatMonth, type Day } from '../../../src/domain/days';
import { formatMoney } from '../../../src/domain/money';
import type { Permission } from '../../../src/domain/permissions';
import { fullName } from '../../../src/domain/text';
import { memberById } from '../../people/directory/members';
import { forbidden, notFound, Refusal } from '../../platform/base/refusal';
import { BOLD, COLOURS, MARGIN, paragraph, particulars, WIDTH, type Document } from '../../platform/pdf/paper';
import { officerCan, ownsProfile, type Scope } from '../../platform/write/scope';
import { kindOf, type Kind, type RowOf } from '../../requests/kinds';
import { findRequest } from '../../requests/queries';

/** Besides `members:view`, which shows a member's whole statement. */
export const RECEIPT_VIEWS = {
  contribution: 'contributions:view',
  repayment: 'loanrepays:view',
  walletTransaction: 'wallets:view',
} as const satisfies Partial<Record<Kind, Permission>>;

type PaymentKind = keyof typeof RECEIPT_VIEWS;
type Details = { purpose: string; more: [label: string, value: string][] };

const isPaymentKind = (kind: Kind | undefined): kind is PaymentKind => kind !== undefined && kind in RECEIPT_VIEWS;

const referenceIn = async ({ db }: Scope, table: 'loans' | 'wallets', id: number): Promise<string> =>
  (await db.selectFrom(table).select('reference').where('id', '=', id).executeTakeFirstOrThrow()).reference;

/** The date on a form only names the month, so the day of sending counts. Payroll took its money on the date of its row. */
function paidOn({ cooperative }: Scope, payment: RowOf<PaymentKind>): Day {
  const sentOn = dayAt(new Date(payment.requestedAt), cooperative.timeZone);
  if ('entryType' in payment) return sentOn;
  const deductedOn =
    'loanId' in payment ? payment.sheetMonth && payment.transactionDate : payment.sheetPart && payment.contributionDate;
  return deductedOn && deductedOn < sentOn ? deductedOn : sentOn;
}

async function detailsOf(scope: Scope, payment: RowOf<PaymentKind>): Promise<Details> {
  if ('entryType' in payment) {
    if (payment.entryType === 'DEBIT')
      throw new Refusal(422, `${payment.reference} took money out, so it has no receipt.`);
    const purpose = `Deposit to wallet ${await referenceIn(scope, 'wallets', payment.walletId)}`;
    return { purpose, more: [] };
  }
  const source: Details['more'] = payment.walletId
    ? [['Paid from wallet', await referenceIn(scope, 'wallets', payment.walletId)]]
    : [];
  if ('loanId' in payment) {
    const purpose = `Repayment of loan ${await referenceIn(scope, 'loans', payment.loanId)}`;
    return {
      purpose,
      more: [...source, ['Left to pay', formatMoney(payment.owedAfter)]],
    };
  }
  return {
    purpose: payment.extra ? 'Extra savings' : `Contribution for ${formatMonth(payment.month)}`,
    more: [...source, ['To savings', formatMoney(payment.saved)], ['To investment', formatMoney(payment.invested)]],
  };
}

export async function receiptFor(scope: Scope, reference: string): Promise<Document> {
  const kind = kindOf(reference);
  if (!isPaymentKind(kind)) throw notFound(`Payment ${reference}`);
  const payment = await findRequest(scope, kind, reference);
  const { memberId, status, amount, decidedAt, comment } = payment;
  if (!ownsProfile(scope, memberId) && !officerCan(scope, 'members:view') && !officerCan(scope, RECEIPT_VIEWS[kind]))
    throw forbidden();
  const { purpose, more } = await detailsOf(scope, payment);
  if (status !== 'APPROVED' || !decidedAt)
    throw new Refusal(409, `${reference} is ${status.toLowerCase()}, so it has no receipt.`);
  const member = await memberById(scope, memberId);

  return {
    title: 'Receipt',
    subject: reference,
    write(paper) {
      const top = paper.y;
      paper.roundedRect(MARGIN, top, WIDTH, 52, 6).fill(COLOURS.tint);
      paper
        .font(BOLD)
        .fontSize(22)
        .fillColor(COLOURS.brand)
        .text(formatMoney(amount), MARGIN + 16, top + 13);
      paper.y = top + 70;
      particulars(paper, [
        ['Reference', reference],
        ['Received from', fullName(member)],
        ['Membership code', member.code],
        ['For', purpose],
        ['Date of payment', formatDay(paidOn(scope, payment))],
        ['Approved on', formatDay(dayAt(new Date(decidedAt), scope.cooperative.timeZone))],
        ...more,
        ...(comment ? [['Note', comment] as const] : []),
      ]);
      paragraph(paper, `Received with thanks by ${scope.cooperative.name}.`);
    },
  };
}
