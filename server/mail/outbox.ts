import type { Runtime } from '../scope';
import type { Transport } from './transport';

/** Minutes before each further try. The first also outlasts a send, so it is the lease that keeps others off. */
const WAITS = [2, 5, 15, 60, 240, 720];

/** Sends the next mail that is due, and says whether there was one. */
async function sendNext({ database, clock }: Runtime, transport: Transport): Promise<boolean> {
  const now = clock.now();
  const letter = await database.reader
    .selectFrom('outbox')
    .innerJoin('cooperatives', 'cooperatives.id', 'outbox.cooperativeId')
    .select(['outbox.id', 'recipient', 'subject', 'body', 'attempts', 'cooperatives.name as senderName'])
    .where('dueAt', '<=', now.toISOString())
    .orderBy('dueAt')
    .orderBy('outbox.id')
    .limit(1)
    .executeTakeFirst();
  if (!letter) return false;

  const update = database.writer.updateTable('outbox').where('id', '=', letter.id);
  const wait = WAITS[letter.attempts];
  const dueAt = wait === undefined ? null : new Date(now.getTime() + wait * 60_000).toISOString();
  const claim = await update
    .set({ attempts: letter.attempts + 1, dueAt })
    .where('attempts', '=', letter.attempts)
    .executeTakeFirst();
  if (claim.numUpdatedRows === 0n) return true;

  // A body may hold a link's code or a person's details, so it goes as soon as it is no longer needed.
  try {
    await transport({ ...letter, body: letter.body ?? '' });
    await update.set({ sentAt: clock.now().toISOString(), dueAt: null, body: null, lastError: null }).execute();
  } catch (error) {
    await update.set({ lastError: String(error), ...(dueAt === null && { body: null }) }).execute();
  }
  return true;
}

export async function sendDueMail(runtime: Runtime, transport: Transport, signal?: AbortSignal): Promise<void> {
  let more = true;
  while (more && !signal?.aborted) more = await sendNext(runtime, transport);
}
