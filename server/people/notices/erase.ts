import type { WriteScope } from '../../platform/write/write';

/** Removes what was said to a member, sent or not, and what others were told that holds the member's name. */
export async function eraseNotices({ db }: WriteScope, memberId: number): Promise<void> {
  await db
    .deleteFrom('notifications')
    .where((row) => row.or({ memberId, namedMemberId: memberId }))
    .execute();
  await db.deleteFrom('outbox').where('memberId', '=', memberId).execute();
}
