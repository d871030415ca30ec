import type { Updateable } from 'kysely';
import { randomUUID } from 'node:crypto';
import type { SendFailure } from '../../../src/domain/sendFailures';
import type { Db, Tables } from '../db/tables';
import type { Runtime } from '../write/scope';
import { takeUnstored } from '../write/unstored';
import { NotSent, type Transport } from './transport';

/** Minutes before each retry. The first is longer than a send takes, so no other process picks the message up. */
const WAITS = [2, 5, 15, 60, 240, 720];
const FINAL: SendFailure[] = ['ADDRESS_REFUSED', 'MAIL_REFUSED', 'LINK_EXPIRED'];

type Channel = Tables['outbox']['channel'];
type Change = Updateable<Tables['outbox']>;

interface Sending {
  signal?: AbortSignal;
  /** Called with the error of each failed try. */
  report?: (error: unknown) => void;
}

/** A mail's body may hold a password link, so it is erased. A text has no subject, so its body says what was not sent. */
const GIVEN_UP: Record<Channel, Change> = { MAIL: { dueAt: null, body: null }, SMS: { dueAt: null } };
/** Stored before each try, so that it stands if the process dies during that try. */
const UNANSWERED: Record<Channel, Change> = { MAIL: {}, SMS: { failure: 'UNCONFIRMED' } };

async function nextDue(db: Db, channel: Channel, now: Date) {
  const due = db
    .selectFrom('outbox')
    .innerJoin('cooperatives', 'cooperatives.id', 'outbox.cooperativeId')
    .select(['outbox.id', 'recipient', 'subject', 'body', 'attempts', 'expiresAt', 'failure'])
    .select('cooperatives.name as senderName')
    .where('channel', '=', channel)
    .where('dueAt', '<=', now.toISOString())
    .orderBy('dueAt')
    .orderBy('outbox.id')
    .limit(1);
  return (await due.where('urgent', '=', 1).executeTakeFirst()) ?? due.executeTakeFirst();
}

/** Sends the next message that is due, and says whether there was one. */
async function sendNext(
  { database, clock }: Runtime,
  channel: Channel,
  transport: Transport,
  { report }: Sending,
): Promise<boolean> {
  const now = clock.now();
  const letter = await nextDue(database.reader, channel, now);
  if (!letter) return false;

  const update = database.writer.updateTable('outbox').where('id', '=', letter.id);
  // Termii cannot tell a repeat from a new text, so one that may have gone out gets only this one more try.
  const wait = letter.failure === 'UNCONFIRMED' ? undefined : WAITS[letter.attempts];
  const next = wait ? { dueAt: new Date(now.getTime() + wait * 60_000).toISOString() } : GIVEN_UP[channel];
  const claim = await update
    .set({ attempts: letter.attempts + 1, ...next, ...UNANSWERED[channel] })
    .where('attempts', '=', letter.attempts)
    .executeTakeFirst();
  if (claim.numUpdatedRows === 0n) return true;

  try {
    if (letter.expiresAt && letter.expiresAt <= now.toISOString()) throw new NotSent('LINK_EXPIRED');
    await transport({ ...letter, body: letter.body ?? '' });
  } catch (error) {
    const failure = error instanceof NotSent ? error.code : 'OTHER';
    const failed = { failure, failedAt: clock.now().toISOString(), lastError: String(error) };
    await update.set({ ...failed, ...(FINAL.includes(failure) && GIVEN_UP[channel]) }).execute();
    report?.(error);
    return true;
  }
  const sentAt = clock.now().toISOString();
  await update.set({ sentAt, dueAt: null, body: null, failure: null, failedAt: null, lastError: null }).execute();
  return true;
}

const sendDue =
  (channel: Channel) =>
  async (runtime: Runtime, transport: Transport, sending: Sending = {}): Promise<void> => {
    for (const letter of takeUnstored(runtime.database, channel)) {
      await transport({ ...letter, id: `000000-${randomUUID()}` }).catch((error: unknown) => sending.report?.(error));
    }
    let more = true;
    while (more && !sending.signal?.aborted) more = await sendNext(runtime, channel, transport, sending);
  };

export const sendDueMail = sendDue('MAIL');
export const sendDueSms = sendDue('SMS');
