import { FAILURE_WINDOW_MINUTES } from '../../people/signIn/failures';
import type { Runtime } from '../../platform/write/scope';
import { removeLooseFiles } from '../../workflows/files/unused';

/** Deletes expired files, sign-in failures, links, notifications, SMS and idempotency keys. The books are not touched. */
export async function tidy({ database: { writer }, clock }: Runtime): Promise<void> {
  const minutesAgo = (count: number): string => new Date(clock.now().getTime() - count * 60_000).toISOString();
  const daysAgo = (count: number): string => minutesAgo(count * 24 * 60);
  await removeLooseFiles(writer, daysAgo(1));
  await writer.deleteFrom('signInFailures').where('failedAt', '<', minutesAgo(FAILURE_WINDOW_MINUTES)).execute();
  await writer.deleteFrom('passwordCodes').where('expiresAt', '<', minutesAgo(0)).execute();
  await writer.deleteFrom('notifications').where('createdAt', '<', daysAgo(180)).execute();
  // An SMS stays unsent if its provider was removed. After a week it is too old to send through a new one.
  await writer.deleteFrom('outbox').where('channel', '=', 'SMS').where('dueAt', '<', daysAgo(7)).execute();
  await writer.deleteFrom('idempotencyKeys').where('usedAt', '<', daysAgo(30)).execute();
}
