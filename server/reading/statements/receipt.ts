import { dayAt, formatDay } from '../../../src/domain/days';
import { formatMoney } from '../../../src/domain/money';
import { fullName } from '../../../src/domain/text';
import { memberById } from '../../people/directory/members';
import { forbidden, notFound, Refusal } from '../../platform/base/refusal';
import { BOLD, COLOURS, MARGIN, paragraph, particulars, setPen, WIDTH, type Document } from '../../platform/pdf/paper';
import { officerCan, ownsProfile, type Scope } from '../../platform/write/scope';
import { kindOf, KINDS } from '../../requests/kinds';
import { findRequest } from '../../requests/queries';

/** The permissions that allow printing a receipt. `members:view` does too, since it shows the whole statement. */
export const RECEIPT_VIEWERS = Object.values(KINDS).flatMap(({ receipt, viewer }) => (receipt ? [viewer] : []));

export async function receiptFor(scope: Scope, reference: string): Promise<Document> {
  const kind = kindOf(reference);
  const receipt = kind && KINDS[kind].receipt;
  if (!kind || !receipt) throw notFound(`Payment ${reference}`);
  const payment = await findRequest(scope, kind, reference);
  const { memberId, status, amount, decidedAt, comment } = payment;
  if (!ownsProfile(scope, memberId) && !officerCan(scope, 'members:view') && !officerCan(scope, KINDS[kind].viewer))
    throw forbidden();
  const { purpose, more, deductedOn } = await receipt(scope, payment);
  if (status !== 'APPROVED' || !decidedAt)
    throw new Refusal(409, `${reference} is ${status.toLowerCase()}, so it has no receipt.`);
  const member = await memberById(scope, memberId);
  // A form's date only picks the month. The payment is dated the day it was sent, or payroll's day if earlier.
  const sentOn = dayAt(new Date(payment.requestedAt), scope.cooperative.timeZone);
  const paidOn = deductedOn && deductedOn < sentOn ? deductedOn : sentOn;

  return {
    title: 'Receipt',
    subject: reference,
    write(paper) {
      const top = paper.y;
      paper.roundedRect(MARGIN, top, WIDTH, 52, 6).fill(COLOURS.tint);
      setPen(paper, BOLD, 22, COLOURS.brand).text(formatMoney(amount), MARGIN + 16, top + 13);
      paper.y = top + 70;
      particulars(paper, [
        ['Reference', reference],
        ['Received from', fullName(member)],
        ['Membership code', member.closed ? `${member.code} (Closed)` : member.code],
        ['For', purpose],
        ['Date of payment', formatDay(paidOn)],
        ['Approved on', formatDay(dayAt(new Date(decidedAt), scope.cooperative.timeZone))],
        ...more,
        ...(comment ? [['Note', comment] as const] : []),
      ]);
      paragraph(paper, `Received with thanks by ${scope.cooperative.name}.`);
    },
  };
}
