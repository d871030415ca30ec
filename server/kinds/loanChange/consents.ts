// The guarantors' answers to a change that makes their risk greater or longer.
import type { Consent } from '../../../src/domain/loans';
import { formatMoney } from '../../../src/domain/money';
import { fullName } from '../../../src/domain/text';
import { memberById } from '../../people/directory/members';
import { mailMember } from '../../people/notices/members';
import { Refusal } from '../../platform/base/refusal';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { NAME } from '../../requests/present';
import { fundsOf } from '../funds/funds';
import { acceptAs, requireConsent } from '../loan/guarantors';
import type { Plan } from './plan';
import { summaryOfChange, type ChangeRow } from './rows';

export const consentsTo = ({ db }: Scope, changeId: number) =>
  db
    .selectFrom('consents')
    .innerJoin('members', 'members.id', 'memberId')
    .selectAll('consents')
    .select(NAME)
    .where('changeId', '=', changeId)
    .orderBy('code')
    .execute();

export async function askForConsent(
  scope: WriteScope,
  change: ChangeRow,
  { loan, stakes }: Pick<Plan, 'loan' | 'stakes'>,
): Promise<void> {
  for (const { member, held } of stakes.filter(({ mustConsent }) => mustConsent)) {
    await scope.db
      .insertInto('consents')
      .values({ changeId: change.id, memberId: member.id, answer: 'PENDING', hold: held })
      .execute();
    const paragraphs = [
      `${fullName(loan)} (${loan.code}) needs your consent, as a guarantor, to a change to loan ${loan.reference}: ${summaryOfChange(change)}.`,
      `If you accept and it is approved, ${formatMoney(held)} of your savings is held for this loan.`,
      `Log in and open Loans to accept or refuse:\n${scope.publicUrl}`,
    ];
    mailMember(scope, member, 'Your consent is asked for a change to a loan', paragraphs, {
      page: 'loans',
      tab: 'Guarantees',
      namedMemberId: loan.memberId,
    });
  }
}

export async function answerChange(scope: WriteScope, change: ChangeRow, code: string, answer: Consent): Promise<void> {
  const asked = (await consentsTo(scope, change.id)).find((each) => each.code === code);
  if (!asked) throw new Refusal(404, `${code} has not been asked to consent to ${change.reference}.`);
  if (answer === 'ACCEPTED') await acceptAs(scope, asked, change.reference, true);
  await scope.db.updateTable('consents').set({ answer }).where('id', '=', asked.id).execute();
  scope.audit('loanChange', change, { guarantor: asked.memberId, answer });
  if (answer === asked.answer) return;
  const news = `${fullName(asked)} (${code}) has ${answer.toLowerCase()} ${change.reference}: ${summaryOfChange(change)}.`;
  mailMember(scope, await memberById(scope, change.memberId), `A guarantor has ${answer.toLowerCase()}`, [news], {
    page: 'loans',
    namedMemberId: asked.memberId,
  });
}

/** Refuses until everyone whom the change now concerns has accepted, and can cover what more would be held. */
export async function requireAccepted(scope: Scope, change: ChangeRow, { stakes }: Plan): Promise<void> {
  const [answers, concerned] = [await consentsTo(scope, change.id), stakes.filter(({ mustConsent }) => mustConsent)];
  const unasked = concerned.find(({ member }) => !answers.some(({ memberId }) => memberId === member.id));
  if (unasked)
    throw new Refusal(
      422,
      `${unasked.member.code} would now have to consent, and was not asked. Decline this, and ask again.`,
    );
  const outgrown = concerned.find(({ member, held, row }) =>
    answers.some(({ memberId, hold }) => memberId === member.id && held > Math.max(hold, row?.held ?? 0)),
  );
  if (outgrown) {
    throw new Refusal(
      422,
      `${formatMoney(outgrown.held)} would now be held of ${outgrown.member.code}, which is more than they were asked. Decline this, and ask again.`,
    );
  }
  await requireConsent(scope, answers);
  const funds = await fundsOf(
    scope,
    concerned.map(({ member }) => member.id),
  );
  const short = concerned.find(({ member, held, row }) => held - (row?.held ?? 0) > funds(member.id).availableSavings);
  if (short)
    throw new Refusal(
      422,
      `Guarantor ${short.member.code} does not have the available savings to cover a hold of ${formatMoney(short.held)}.`,
    );
}
