import { dayAt, toDayFirst } from '../../../src/domain/days';
import { page, type Page } from '../../platform/sheets/write';
import type { CopiedLink } from './links';

export const linkSheet = (links: readonly CopiedLink[], timeZone: string): Page =>
  page({
    name: 'Password links',
    rows: links,
    columns: [
      { header: 'Membership code', kind: 'text', value: (each) => each.membershipCode },
      { header: 'Name', kind: 'text', width: 30, value: (each) => each.name },
      { header: 'Username', kind: 'text', width: 22, value: (each) => each.username },
      { header: 'Phone', kind: 'text', value: (each) => each.phoneNumber },
      { header: 'Link', kind: 'text', width: 80, value: (each) => each.link },
      // Text, since this sheet feeds mail merges, which rewrite a date cell month first.
      { header: 'Expires on', kind: 'text', value: (each) => toDayFirst(dayAt(new Date(each.expiresAt), timeZone)) },
    ],
  });
