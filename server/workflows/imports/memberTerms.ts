// What a second officer is shown of an uploaded register.
import { meaningsOf } from '../../../src/domain/sheets';
import { capitalise, plural } from '../../../src/domain/text';
import { accountInFull } from '../../people/directory/mask';
import { registerCells } from '../../people/members/register';
import { sheetOfUsers } from '../../people/users/terms';
import type { Terms } from '../../platform/write/secondOfficer';
import { detailsIn, type MemberSheetRow } from './memberDetails';
import type { Update } from './memberUpdates';

function detailsOfNew(row: MemberSheetRow): string {
  const { staffNumber, accountInfo } = detailsIn(row).edit;
  const details = [
    staffNumber && `Staff Number: ${staffNumber}`,
    accountInfo && `Account: ${accountInFull(accountInfo)}`,
  ];
  return details.filter(Boolean).join('; ');
}

function changesOf({ after, changes }: Update): string {
  const [labels, cells] = [meaningsOf('members'), registerCells(after)];
  return changes
    .map(({ column, from }) => `${labels[column]}: ${from ?? 'none'} to ${cells[column] ?? 'none'}`)
    .join('; ');
}

export function termsOfImport(
  rows: readonly MemberSheetRow[],
  fresh: readonly MemberSheetRow[],
  updates: readonly Update[],
): Terms {
  const changed = updates.filter(({ changes }) => changes.length > 0);
  const sheet = sheetOfUsers([
    ...fresh.map((row) => ({ ...row, username: row.username ?? row.membershipCode })),
    ...changed.map(({ after }) => ({ ...after, username: after.code })),
  ]);
  const details = [...fresh.map(detailsOfNew), ...changed.map(changesOf)];
  const work = [
    fresh.length > 0 && `import ${plural(fresh.length, 'member')}`,
    changed.length > 0 && `change the details of ${plural(changed.length, 'member')}`,
  ];
  return {
    permission: fresh.length > 0 ? 'users:update' : 'members:update',
    ...(changed.length > 0 && { alsoNeeds: 'members:update', concerns: changed.map(({ before }) => before.userId) }),
    summary: capitalise(work.filter(Boolean).join(', and ')),
    sheet: details.some(Boolean)
      ? { columns: [...sheet.columns, 'Details'], rows: sheet.rows.map((row, at) => [...row, details[at] ?? '']) }
      : sheet,
    basis: rows,
  };
}
