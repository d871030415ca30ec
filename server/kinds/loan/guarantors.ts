import type { Consent } from '../../../src/domain/loans';
import { formatMoney } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { fullName } from '../../../src/domain/text';
import { findMembers, memberById, type MemberRow } from '../../people/directory/members';
import { isActiveMember, requireStanding } from '../../people/directory/standing';
import { alertMember, mailMember } from '../../people/notices/members';
import { forbidden, inField, Refusal } from '../../platform/base/refusal';
import { ownsProfile, type Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { requireStep } from '../../requests/advance';
import type { RowOf } from '../../requests/kinds';
import { findRequest } from '../../requests/queries';
import { getLoan, guarantorsOf, type GuarantorRow, type LoanReply } from './queries';

const isSamePerson = (a: MemberRow, b: MemberRow): boolean =>
  a.id === b.id || (a.userId !== null && a.userId === b.userId);

/** Refuses a guarantor who is the same person as the borrower, or as one of the loan's other guarantors. */
export function requireAnotherPerson(member: MemberRow, borrower: MemberRow, others: readonly MemberRow[]): void {
  if (isSamePerson(member, borrower)) {
    throw new Refusal(422, `${member.code} is the borrower, and so cannot be a guarantor.`);
  }
  if (others.some((other) => isSamePerson(other, member))) {
    throw new Refusal(
      422,
      `${member.code} is already a guarantor of this loan. Each guarantor must be a different person.`,
    );
  }
}

/** Finds the members, and refuses any who is not eligible. The borrower reads the refusal, so it is kept vague. */
export async function eligibleGuarantors(
  scope: Scope,
  borrower: MemberRow,
  codes: readonly string[],
  field: string,
  others: readonly MemberRow[] = [],
): Promise<MemberRow[]> {
  const memberOf = await findMembers(scope, 'code', codes);
  return inField(field, () =>
    codes.map(memberOf).map((member, index, all) => {
      requireAnotherPerson(member, borrower, [...others, ...all.slice(0, index)]);
      if (isActiveMember(member)) return member;
      throw new Refusal(422, `${member.code} is not an active member, and so cannot be a guarantor.`);
    }),
  );
}

/** Refuses until each of these has accepted, and is still an active member. */
export async function requireConsent(
  scope: Scope,
  guarantors: readonly Pick<GuarantorRow, 'memberId' | 'code' | 'answer'>[],
): Promise<void> {
  const missing = guarantors
    .filter(({ answer }) => answer !== 'ACCEPTED')
    .map(({ code, answer }) => `${code} has ${answer === 'REFUSED' ? 'refused' : 'not answered'}`);
  if (missing.length > 0) throw new Refusal(422, `Every guarantor must accept first: ${missing.join(', ')}.`);
  const ids = guarantors.map((each) => each.memberId);
  for (const member of ids.map(await findMembers(scope, 'id', ids))) requireStanding(member);
}

export async function askGuarantors(
  scope: WriteScope,
  loan: RowOf<'loan'>,
  borrower: MemberRow,
  guarantors: readonly MemberRow[],
): Promise<void> {
  if (guarantors.length === 0) return;
  await scope.db
    .insertInto('guarantors')
    .values(guarantors.map(({ id }) => ({ loanId: loan.id, memberId: id, answer: 'PENDING' as const })))
    .execute();
  for (const guarantor of guarantors) {
    mailMember(
      scope,
      guarantor,
      'You are asked to guarantee a loan',
      [
        `${fullName(borrower)} (${borrower.code}) asks you to guarantee loan ${loan.reference}, for ${formatMoney(loan.amount)}.`,
        'If you accept and the loan is approved, part of your savings may be held until enough of it is repaid.',
        `Log in and open Loans to accept or refuse:\n${scope.publicUrl}`,
      ],
      { page: 'loans', tab: 'Guarantees', namedMemberId: borrower.id },
    );
  }
}

/** The borrower never answers for a guarantor, even as an officer. */
export async function guaranteedLoan(scope: Scope, reference: string): Promise<RowOf<'loan'>> {
  const loan = await findRequest(scope, 'loan', reference);
  if (!ownsProfile(scope, loan.memberId)) return loan;
  throw forbidden(`${reference} is your own, so another officer must deal with its guarantors.`);
}

async function guaranteeToChange(scope: Scope, reference: string, code: string) {
  const loan = await guaranteedLoan(scope, reference);
  const all = (await guarantorsOf(scope, [loan.id]))(loan.id);
  const guarantor = all.find((each) => each.code === code);
  if (!guarantor) throw new Refusal(404, `${code} is not a guarantor of ${reference}.`);
  requireStep(loan, 'guarantee');
  if (loan.importedBalance !== null) {
    throw new Refusal(409, `${reference} is a loan that is already running, so its guarantors stand as uploaded.`);
  }
  return { loan, guarantor, all };
}

/** Checks an acceptance. Where an officer records it the guarantor is told, since only they can know it to be false. */
export async function acceptAs(
  scope: WriteScope,
  { memberId, code, answer }: Pick<GuarantorRow, 'memberId' | 'code' | 'answer'>,
  reference: string,
  refusalStands: boolean,
): Promise<void> {
  const member = await memberById(scope, memberId);
  requireStanding(member);
  if (ownsProfile(scope, memberId) || answer === 'ACCEPTED') return;
  if (answer === 'REFUSED' && refusalStands)
    throw forbidden(`${code} has refused, and only they can change that answer.`);
  const news = `An officer recorded that you accept ${reference} as a guarantor, so part of your savings may be held.`;
  alertMember(scope, member, 'An officer recorded your consent', news, { page: 'loans', tab: 'Guarantees' });
}

export async function answerGuarantee(
  scope: WriteScope,
  reference: string,
  code: string,
  answer: Consent,
): Promise<void> {
  const { loan, guarantor } = await guaranteeToChange(scope, reference, code);
  if (answer === 'ACCEPTED')
    await acceptAs(scope, guarantor, reference, scope.cooperative.configuration.dualControl === true);
  await scope.db
    .updateTable('guarantors')
    .set({ answer, answeredBy: scope.actor?.id ?? null, answeredAt: scope.now.toISOString() })
    .where('id', '=', guarantor.id)
    .execute();
  scope.audit('loan', loan, { guarantor: guarantor.memberId, answer });
  if (answer !== guarantor.answer) {
    const word = answer === 'ACCEPTED' ? 'agreed' : 'refused';
    mailMember(
      scope,
      await memberById(scope, loan.memberId),
      `A guarantor has ${answer.toLowerCase()}`,
      [
        `${fullName(guarantor)} (${code}) has ${word} to guarantee your loan ${reference}.`,
        answer === 'ACCEPTED'
          ? 'An officer can approve it once every guarantor has accepted.'
          : 'Ask an officer to name another guarantor, or take the request back and make a new one.',
      ],
      { page: 'loans', namedMemberId: guarantor.memberId },
    );
  }
}

export async function replaceGuarantor(
  scope: WriteScope,
  reference: string,
  code: string,
  newCode: string,
): Promise<LoanReply> {
  const { loan, guarantor, all } = await guaranteeToChange(scope, reference, code);
  const borrower = await memberById(scope, loan.memberId);
  const guarantorIds = all.map((each) => each.memberId);
  const others = guarantorIds.map(await findMembers(scope, 'id', guarantorIds));
  const newcomers = await eligibleGuarantors(scope, borrower, [newCode], 'membershipCode', others);
  await scope.db.deleteFrom('guarantors').where('id', '=', guarantor.id).execute();
  await askGuarantors(scope, loan, borrower, newcomers);
  scope.audit('loan', loan, { guarantor: guarantor.memberId, replacedBy: mustExist(newcomers[0]).id });
  return getLoan(scope, reference);
}
