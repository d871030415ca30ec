// The last message to an erased member. The outbox would keep their address, so it waits in memory and gets one try.
import type { Database } from '../db/database';
import type { Tables } from '../db/tables';

export type Unstored = Pick<Tables['outbox'], 'channel' | 'recipient' | 'subject'> &
  Record<'body' | 'senderName', string>;

const queues = new WeakMap<Database, Unstored[]>();

export function holdUnstored(database: Database, messages: readonly Unstored[]): void {
  queues.set(database, [...(queues.get(database) ?? []), ...messages]);
}

export function takeUnstored(database: Database, channel: Unstored['channel']): Unstored[] {
  const all = queues.get(database) ?? [];
  queues.set(
    database,
    all.filter((message) => message.channel !== channel),
  );
  return all.filter((message) => message.channel === channel);
}
