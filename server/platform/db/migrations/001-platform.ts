import { initially, OWNED, primary, refers, unique, type Schema } from './schema';

export async function createPlatform(schema: Schema): Promise<void> {
  await schema.table('secrets', { name: ['text', primary], value: 'text' });

  await schema.table('cooperatives', {
    id: 'id',
    name: 'text',
    timeZone: 'text',
    codePrefix: ['text', unique],
    configuration: 'text',
    profile: 'text',
    createdAt: 'text',
  });

  await schema.table(
    'counters',
    { cooperativeId: ['integer', refers('cooperatives')], name: 'text', value: 'integer' },
    (table) => table.addPrimaryKeyConstraint('counters_pk', ['cooperativeId', 'name']),
  );

  await schema.table('files', {
    id: ['text', primary],
    uploadedBy: 'integer',
    contentType: 'text',
    attached: ['integer', initially(0)],
    uploadedAt: 'text',
  });
  await schema.index('files', ['uploadedAt'], { where: 'attached = 0' });
  // Apart from `files`, so that reading a file's type or attaching it never touches megabytes of content.
  await schema.table('fileContents', {
    fileId: ['text', (column) => column.primaryKey().references('files.id').onDelete('cascade')],
    content: 'bytes',
  });

  await schema.table(
    'idempotencyKeys',
    { userId: 'integer', route: 'text', key: 'text', fingerprint: 'text', result: 'text', usedAt: 'text' },
    (table) => table.addPrimaryKeyConstraint('idempotency_keys_pk', ['userId', 'route', 'key']),
  );

  await schema.table('auditRecords', {
    ...OWNED,
    actorId: 'integer?',
    action: 'text',
    subjectKind: 'text?',
    subjectId: 'integer?',
    details: 'text?',
    recordedAt: 'text',
  });
  await schema.index('auditRecords', ['cooperativeId', 'id']);
  await schema.index('auditRecords', ['cooperativeId', 'actorId']);
  await schema.index('auditRecords', ['cooperativeId', 'subjectKind', 'subjectId']);
  await schema.appendOnly('audit_records');

  await schema.table('outbox', {
    ...OWNED,
    channel: 'text',
    memberId: 'integer?',
    recipient: 'text',
    subject: 'text',
    body: 'text?',
    attempts: ['integer', initially(0)],
    dueAt: 'text?',
    sentAt: 'text?',
    lastError: 'text?',
  });
  await schema.index('outbox', ['channel', 'dueAt']);
}
