import type { WriteScope } from '../../platform/write/write';

/** Deletes a member's notifications and mail, sent or not, and other people's notifications that name the member. */
export async function eraseNotices({ db }: WriteScope, memberId: number): Promise<void> {
  await db
    .deleteFrom('notifications')
    .where((row) => row.or({ memberId, namedMemberId: memberId }))
    .execute();
  await db.deleteFrom('outbox').where('memberId', '=', memberId).execute();
}
