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

const ADVICE = 'If you did not expect this, please tell the cooperative at once.';

/** For what a member must learn without signing in: by bell, and by mail or else SMS. An SMS leaves out `more`. */
export function alertMember(
  scope: WriteScope,
  member: MemberRow,
  subject: string,
  news: string,
  lead?: MemberLead,
  more: readonly string[] = [],
): void {
  mailMember(scope, member, subject, [news, ADVICE, ...more], lead);
  if (member.emailAddress || !member.phoneNumber) return;
  scope.sms({ memberId: member.id, recipient: member.phoneNumber, body: news });
}

/** `alertMember` for a member whom this write erases, given as they were before. It leaves no trace of them. */
export function alertErased(scope: WriteScope, member: MemberRow, subject: string, news: string): void {
  const { emailAddress, phoneNumber } = member;
  if (emailAddress) scope.mail({ recipient: emailAddress, subject, body: `${news}\n\n${ADVICE}`, unstored: true });
  else if (phoneNumber) scope.sms({ recipient: phoneNumber, body: news, unstored: true });
}
