import { eraseExpiredSignInRecords } from '../../people/signIn/erase';
import type { Runtime } from '../../platform/write/scope';
import { removeLooseFiles } from '../../workflows/files/unused';

/** Deletes expired files, sign-ins, failures, links, notifications, SMS and idempotency keys. The books are not touched. */
export async function tidy({ database: { writer }, clock }: Runtime): Promise<void> {
  const daysAgo = (count: number): string => new Date(clock.now().getTime() - count * 24 * 60 * 60_000).toISOString();
  await removeLooseFiles(writer, daysAgo(1));
  await eraseExpiredSignInRecords(writer, clock.now());
  await writer.deleteFrom('notifications').where('createdAt', '<', daysAgo(180)).execute();
  // An SMS stays unsent if its provider was removed. After a week it is too old to send through a new one.
  await writer.deleteFrom('outbox').where('channel', '=', 'SMS').where('dueAt', '<', daysAgo(7)).execute();
  await writer.deleteFrom('idempotencyKeys').where('usedAt', '<', daysAgo(30)).execute();
}
