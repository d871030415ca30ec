import type { Tables } from '../db/tables';
import type { Runtime } from '../write/scope';
import type { Transport } from './transport';

/** Minutes before each retry. The first is longer than a send takes, so no other process picks the message up. */
const WAITS = [2, 5, 15, 60, 240, 720];

type Channel = Tables['outbox']['channel'];

interface Sending {
  signal?: AbortSignal;
  /** Called with the error of each failed try. */
  report?: (error: unknown) => void;
}

/** Sends the next message that is due, and says whether there was one. */
async function sendNext(
  { database, clock }: Runtime,
  channel: Channel,
  transport: Transport,
  { report }: Sending,
): Promise<boolean> {
  const now = clock.now();
  const letter = await database.reader
    .selectFrom('outbox')
    .innerJoin('cooperatives', 'cooperatives.id', 'outbox.cooperativeId')
    .select(['outbox.id', 'recipient', 'subject', 'body', 'attempts', 'cooperatives.name as senderName'])
    .where('channel', '=', channel)
    .where('dueAt', '<=', now.toISOString())
    .orderBy('dueAt')
    .orderBy('outbox.id')
    .limit(1)
    .executeTakeFirst();
  if (!letter) return false;

  const update = database.writer.updateTable('outbox').where('id', '=', letter.id);
  const wait = WAITS[letter.attempts];
  const dueAt = wait === undefined ? null : new Date(now.getTime() + wait * 60_000).toISOString();
  // A body may hold a password link or personal details, so it is erased once no retry can need it.
  const claim = await update
    .set({ attempts: letter.attempts + 1, dueAt, ...(dueAt === null && { body: null }) })
    .where('attempts', '=', letter.attempts)
    .executeTakeFirst();
  if (claim.numUpdatedRows === 0n) return true;

  try {
    await transport({ ...letter, body: letter.body ?? '' });
    await update.set({ sentAt: clock.now().toISOString(), dueAt: null, body: null, lastError: null }).execute();
  } catch (error) {
    await update.set({ lastError: String(error) }).execute();
    report?.(error);
  }
  return true;
}

const sendDue =
  (channel: Channel) =>
  async (runtime: Runtime, transport: Transport, sending: Sending = {}): Promise<void> => {
    let more = true;
    while (more && !sending.signal?.aborted) more = await sendNext(runtime, channel, transport, sending);
  };

export const sendDueMail = sendDue('MAIL');
export const sendDueSms = sendDue('SMS');
