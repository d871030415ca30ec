import { sql } from 'kysely';
import { refers, type Schema } from './schema';

async function extendOutbox(schema: Schema): Promise<void> {
  await schema.addColumns('outbox', {
    userId: 'integer?',
    urgent: 'integer?',
    expiresAt: 'text?',
    failure: 'text?',
    failedAt: 'text?',
  });
  await schema.index('outbox', ['urgent', 'channel', 'dueAt'], { where: 'urgent is not null' });
  await schema.index('outbox', ['cooperativeId', 'id'], { where: 'sent_at is null' });

  // What an earlier release left waiting: a link ends with its user's last code, and a text may already have gone.
  await sql`update outbox set expires_at = coalesce((select max(password_codes.expires_at) from password_codes
      join users on users.id = password_codes.user_id where users.email_address = outbox.recipient), due_at)
    where due_at is not null and body like '%/resetpassword/%'`.execute(schema.db);
  await sql`update outbox set failure = 'UNCONFIRMED'
    where channel = 'SMS' and sent_at is null and attempts > 0
      and coalesce(last_error, '') not like '%with status 4%'`.execute(schema.db);
}

/** Why a message failed, and what the audit log shows but may not hold: old names, and why an applicant was turned down. */
export async function addMessages(schema: Schema): Promise<void> {
  await extendOutbox(schema);
  await schema.table('auditNotes', {
    id: 'id',
    userId: ['integer?', refers('users')],
    memberId: ['integer?', refers('members')],
    field: 'text',
    oldValue: 'text?',
    newValue: 'text',
    searchText: 'text',
    lastRecordId: 'integer',
  });
  await schema.index('auditNotes', ['userId']);
  await schema.addColumns('users', { turnedDownFor: 'text?' });
  await schema.index('members', ['deleted'], { where: 'deleted = 1' });
}
