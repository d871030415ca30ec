import { FAILURE_WINDOW_MINUTES } from '../../people/signIn/failures';
import type { Runtime } from '../../platform/write/scope';
import { removeLooseFiles } from '../../workflows/files/unused';

const DAY_MINUTES = 24 * 60;

/** Removes what has outlived its use. None of it is a cooperative's record. */
export async function tidy({ database: { writer }, clock }: Runtime): Promise<void> {
  const ago = (minutes: number): string => new Date(clock.now().getTime() - minutes * 60_000).toISOString();
  await removeLooseFiles(writer, ago(DAY_MINUTES));
  await writer.deleteFrom('signInFailures').where('failedAt', '<', ago(FAILURE_WINDOW_MINUTES)).execute();
  await writer.deleteFrom('passwordCodes').where('expiresAt', '<', ago(0)).execute();
  await writer
    .deleteFrom('notifications')
    .where('createdAt', '<', ago(180 * DAY_MINUTES))
    .execute();
  // Left from when a provider was set up, and too stale to send if one is set up again.
  await writer
    .deleteFrom('outbox')
    .where('channel', '=', 'SMS')
    .where('dueAt', '<', ago(7 * DAY_MINUTES))
    .execute();
  await writer
    .deleteFrom('idempotencyKeys')
    .where('usedAt', '<', ago(30 * DAY_MINUTES))
    .execute();
}
