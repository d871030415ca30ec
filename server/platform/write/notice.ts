import type { PageName } from '../../../src/domain/pages';
import type { Scope } from './scope';

/** Where a notification or a search result leads. */
export interface Target<Area extends 'member' | 'staff'> {
  page: PageName<Area>;
  search?: string;
  tab?: string;
}

export interface Words {
  title: string;
  body: string;
}

export interface MemberLead extends Target<'member'> {
  /** Another member whose name the words hold, and with whose erasure the notification goes. */
  namedMemberId?: number;
}

/** For one membership, or for one user as an officer. */
export type Notice = Words & (({ memberId: number } & MemberLead) | ({ officerId: number } & Target<'staff'>));

/** Returns a test that drops a message for a member whose death is confirmed. Every message of every write passes it. */
export async function livingReaders(
  { db, cooperative }: Scope,
  messages: readonly object[],
): Promise<(message: object) => boolean> {
  const dead = db
    .selectFrom('members')
    .select('id')
    .where('cooperativeId', '=', cooperative.id)
    .where('death', '=', 'CONFIRMED');
  const ids = new Set<unknown>(
    messages.some((each) => 'memberId' in each) ? (await dead.execute()).map(({ id }) => id) : [],
  );
  return (message) => !('memberId' in message && ids.has(message.memberId));
}
