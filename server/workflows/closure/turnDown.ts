import { fullName } from '../../../src/domain/text';
import { ruleOnMandates } from '../../kinds/mandate/decide';
import type { Account } from '../../people/directory/actors';
import { keepNote } from '../../people/directory/auditNotes';
import { getAccount } from '../../people/directory/users';
import { setActive } from '../../people/users/grants';
import { forbidden, Refusal } from '../../platform/base/refusal';
import type { WriteScope } from '../../platform/write/write';

async function requireApplicant({ db, actor }: WriteScope, account: Account): Promise<void> {
  const name = fullName(account);
  if (account.id === actor?.id) throw forbidden('Another officer must decide on your own account.');
  if (account.turnedDownFor !== null) throw new Refusal(409, `${name} has already been turned down.`);
  if (account.verifiedAt) throw new Refusal(409, `${name} is already verified.`);
  const approved = db.selectFrom('members').select('id').where('userId', '=', account.id).where('approved', '=', 1);
  if (await approved.executeTakeFirst()) throw new Refusal(409, `${name} already has an approved membership.`);
}

/** An applicant may set a mandate, which would otherwise wait in the officers' queue for good. */
async function declineMandates(scope: WriteScope, userId: number): Promise<void> {
  const pending = await scope.db
    .selectFrom('mandates')
    .innerJoin('members', 'members.id', 'memberId')
    .select('mandates.id')
    .where((row) => row.and({ userId, status: 'PENDING', 'members.cooperativeId': scope.cooperative.id }))
    .execute();
  const ids = pending.map(({ id }) => id);
  if (ids.length > 0) await ruleOnMandates(scope, ids, 'DECLINED', 'The application was turned down.');
}

/** Ends the applicant's sign-in, and leaves their membership unapproved. Activating the user undoes it. */
export async function turnDown(scope: WriteScope, userId: number, reason: string): Promise<void> {
  const account = await getAccount(scope, userId);
  await requireApplicant(scope, account);
  await declineMandates(scope, userId);
  const note = await keepNote(scope, { userId }, { field: 'reason', oldValue: null, newValue: reason });
  await setActive(scope, userId, false, note);
  await scope.db.updateTable('users').set({ turnedDownFor: reason }).where('id', '=', userId).execute();
  if (!account.emailAddress) return;
  const body = [
    `Hello ${account.firstName},`,
    `Your application to ${scope.cooperative.name} was turned down, so you can no longer log in. The reason is:`,
    reason,
    'To apply again, ask an officer to reconsider it.',
  ];
  const subject = 'Your application was turned down';
  scope.mail({ userId, recipient: account.emailAddress, subject, body: body.join('\n\n') });
}
