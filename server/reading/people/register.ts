import { memberStatusLabel } from '../../../src/domain/members';
import { templateColumnsOf } from '../../../src/domain/sheets';
import { flagsOf, membersOf } from '../../people/directory/members';
import { registerCells } from '../../people/members/register';
import { page, type Page, type Value } from '../../platform/sheets/write';
import { officerCan, type Scope } from '../../platform/write/scope';
import { columnFor } from '../../workflows/sheets/template';

const MEMBERS_AT_A_TIME = 1000;

type Row = Record<string, Value>;

async function* rowsOf(scope: Scope): AsyncGenerator<Row> {
  const listed = membersOf(scope)
    .select((row) => row.selectFrom('users').select('username').whereRef('users.id', '=', 'userId').as('username'))
    .where('deleted', '=', 0);
  for (let after = ''; ;) {
    const members = await listed.where('code', '>', after).orderBy('code').limit(MEMBERS_AT_A_TIME).execute();
    if (members.length === 0) return;
    for (const member of members) {
      const { code, username, emailAddress, joinDate, closed } = member;
      const status = closed
        ? 'Closed'
        : memberStatusLabel({
            ...flagsOf(member),
            closureStatus: member.closureStatus === 'CANCELLED' ? null : member.closureStatus,
          });
      after = code;
      yield { ...registerCells(member), membershipCode: code, username, emailAddress, joinDate, status };
    }
  }
}

/** It has the columns of the template, so it can be changed and uploaded again. */
export function registerSheet(scope: Scope): Page {
  const columns = templateColumnsOf('members').filter(
    ({ key }) => key !== 'username' || officerCan(scope, 'users:view'),
  );
  return page<Row>({
    name: 'Register',
    rows: rowsOf(scope),
    columns: [
      ...columns.map((column) => columnFor(column, (row: Row) => row[column.key])),
      { header: 'Status', kind: 'text', value: (row) => row.status },
    ],
  });
}
