import type { WriteScope } from '../../platform/write/write';
import type { Account } from '../directory/actors';
import { profileRowsOf } from '../directory/members';
import { alertMember } from './members';

/** `alertMember` for news of a sign-in, which an officer with no membership has too. */
export async function alertUser(scope: WriteScope, account: Account, subject: string, news: string): Promise<void> {
  const [member] = await profileRowsOf(scope, [account.id]);
  if (member) return alertMember(scope, member, subject, news);

  const { id, firstName, emailAddress, phoneNumber } = account;
  const body = `${news}\n\nIf you did not expect this, please tell the other officers at once.`;
  scope.notify({ officerId: id, page: 'profile', title: subject, body });
  if (emailAddress)
    scope.mail({ userId: id, recipient: emailAddress, subject, body: `Hello ${firstName},\n\n${body}` });
  else if (phoneNumber) scope.sms({ userId: id, recipient: phoneNumber, body: news });
}
