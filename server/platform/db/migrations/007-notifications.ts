import { sql } from 'kysely';
import { initially, OWNED, refers, type Schema } from './schema';

export async function createNotifications(schema: Schema): Promise<void> {
  await schema.table(
    'notifications',
    {
      ...OWNED,
      memberId: ['integer?', refers('members')],
      officerId: ['integer?', refers('users')],
      namedMemberId: ['integer?', refers('members')],
      title: 'text',
      body: 'text',
      page: 'text',
      search: 'text?',
      tab: 'text?',
      seen: ['integer', initially(0)],
      createdAt: 'text',
    },
    (table) => table.addCheckConstraint('one_reader', sql`(member_id is null) <> (officer_id is null)`),
  );
  await schema.index('notifications', ['memberId', 'id'], { where: 'member_id is not null' });
  await schema.index('notifications', ['officerId', 'id'], { where: 'officer_id is not null' });
  await schema.index('notifications', ['officerId', 'seen', 'id'], { where: 'officer_id is not null' });
  await schema.index('notifications', ['createdAt']);
}
