import type { MemberLead } from '../../platform/write/notice';
import type { WriteScope } from '../../platform/write/write';
import type { MemberRow } from '../directory/members';

/** Notifies the member, and also mails them if they have an address. Paragraphs with a link go only in the mail. */
export function mailMember(
  scope: WriteScope,
  member: MemberRow,
  subject: string,
  paragraphs: readonly string[],
  lead: MemberLead = { page: 'profile' },
  expiresAt?: string,
): void {
  const givesLink = (text: string): boolean =>
    text.endsWith(`:\n${scope.publicUrl}`) || text.includes('/resetpassword/');
  const body = paragraphs.filter((text) => !givesLink(text)).join('\n\n');
  scope.notify({ ...lead, memberId: member.id, title: subject, body });
  if (!member.emailAddress) return;
  scope.mail({
    memberId: member.id,
    recipient: member.emailAddress,
    subject,
    expiresAt,
    body: [`Hello ${member.firstName},`, ...paragraphs].join('\n\n'),
  });
}

/** For what a member must learn even if they never sign in: by bell, and by mail or, with no address, by SMS. An SMS leaves out `more`. */
export function alertMember(
  scope: WriteScope,
  member: MemberRow,
  subject: string,
  news: string,
  lead?: MemberLead,
  more: readonly string[] = [],
): void {
  const advice = 'If you did not expect this, please tell the cooperative at once.';
  mailMember(scope, member, subject, [news, advice, ...more], lead);
  if (member.emailAddress || !member.phoneNumber) return;
  scope.sms({ memberId: member.id, recipient: member.phoneNumber, body: news });
}
