import { dayAt, toDayFirst } from '../../../src/domain/days';
import type { CopiedLink } from './links';

export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const COLUMNS = [
  { header: 'Membership code', key: 'membershipCode', width: 18 },
  { header: 'Name', key: 'name', width: 30 },
  { header: 'Username', key: 'username', width: 22 },
  { header: 'Phone', key: 'phoneNumber', width: 14 },
  { header: 'Link', key: 'link', width: 80 },
  { header: 'Expires on', key: 'expiresOn', width: 12 },
];

export async function linkSheet(links: readonly CopiedLink[], timeZone: string): Promise<Buffer> {
  // Loaded on first use, since it is large and would slow every start and every command.
  const { default: excel } = await import('exceljs');
  const workbook = new excel.Workbook();
  const sheet = workbook.addWorksheet('Password links', { views: [{ state: 'frozen', ySplit: 1 }] });
  // The text format keeps a phone's zero, and keeps a name such as =1+1 from turning into a formula when edited.
  sheet.columns = COLUMNS.map((column) => ({ ...column, style: { numFmt: '@' } }));
  sheet.getRow(1).font = { bold: true };
  sheet.addRows(links.map((each) => ({ ...each, expiresOn: toDayFirst(dayAt(new Date(each.expiresAt), timeZone)) })));
  return Buffer.from(await workbook.xlsx.writeBuffer());
}
